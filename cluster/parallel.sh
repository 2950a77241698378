#!/usr/bin/env bash
# Plays a tournament with GNU parallel, one shard a core, and merges the shards into DIR/all.
# Usage: parallel.sh DIR SHARDS [ARGUMENT OF `seabattle run`]...
here=$(dirname "$(realpath "$0")")
source "$here/plan.sh"

# Inside a Slurm allocation this counts the CPUs of all the shards together, and shard.sh would give each that many.
if [[ -n ${SLURM_CPUS_PER_TASK:-} ]]; then
    export PARALLEL="--jobs $SLURM_CPUS_PER_TASK ${PARALLEL:-}"
    unset SLURM_CPUS_PER_TASK
fi

seq 0 $((shards - 1)) | parallel --quote "$here/shard.sh" "$folder" {} || unfinished
merge_shards
