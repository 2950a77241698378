#!/usr/bin/env bash
# Plays a tournament with GNU parallel, one shard a core, and merges the shards into DIR/all.
# Usage: parallel.sh DIR SHARDS [ARGUMENT OF `seabattle run`]...
here=$(dirname "$(realpath "$0")")
source "$here/plan.sh"

seq 0 $((shards - 1)) | parallel --quote "$here/shard.sh" "$folder" {} || unfinished
merge_shards
