#!/usr/bin/env bash
# Plays a tournament as a Slurm array job, waits, and merges the shards into DIR/all.
# Usage: slurm.sh DIR SHARDS [ARGUMENT OF `seabattle run`]...
here=$(dirname "$(realpath "$0")")
source "$here/plan.sh"

sbatch --wait --array="0-$((shards - 1))" --output="$folder/slurm.log" --open-mode=append \
    "$here/shard.sh" "$folder" >&2 || unfinished
merge_shards
