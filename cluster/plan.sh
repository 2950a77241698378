# Sourced by slurm.sh and parallel.sh, with their arguments: DIR SHARDS [ARGUMENT OF `seabattle run`]...
# Writes DIR/plan, which every shard reads: a random seed, the number of shards and the arguments.
# shellcheck shell=bash
set -euo pipefail

if [[ $# -lt 2 || ! $2 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 DIR SHARDS [ARGUMENT OF seabattle run]..." >&2
    exit 2
fi
mkdir -p -- "$1"
folder=$(realpath -- "$1")
shards=$2
shift

plan_matches() {
    [[ -e $folder/plan ]] && cmp -s <(tail -z -n +2 "$folder/plan") <(printf '%s\0' "$@")
}

if ! plan_matches "$@"; then
    for database in "$folder"/shard-*/tournament.db; do
        if [[ -e $database ]]; then
            echo "$folder holds shards that were started with other arguments; use the same, or a new folder" >&2
            exit 2
        fi
    done
    seed=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
    (umask 077 && printf '%s\0' "$seed" "$@" >"$folder/plan")
fi

merge_shards() {
    local parts=() index
    for ((index = 0; index < shards; index++)); do parts+=("$folder/shard-$index"); done
    seabattle merge "${parts[@]}" --out "$folder/all"
}

unfinished() {
    echo "Some shards did not finish: see $folder/*.log. Run the same command again to finish them." >&2
    exit 1
}
