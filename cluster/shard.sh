#!/usr/bin/env bash
# Plays one shard of DIR/plan, or finishes it if it was begun. It is also the Slurm array script.
# Usage: shard.sh DIR [INDEX]   (default: the array task's)
#SBATCH --job-name=seabattle
#SBATCH --requeue
set -euo pipefail

folder=${1:?Usage: shard.sh DIR [INDEX]}
index=${2:-$SLURM_ARRAY_TASK_ID}
# A shard that ends shows the seed, by which the others are still playing.
(umask 077 && touch "$folder/$index.log" && mkdir -p "$folder/shard-$index")
exec >>"$folder/$index.log" 2>&1

mapfile -d '' plan <"$folder/plan"
jobs=${SLURM_CPUS_PER_TASK:-1}
if [[ -e $folder/shard-$index/tournament.db ]]; then
    exec seabattle resume "$folder/shard-$index" --jobs "$jobs"
fi
exec seabattle run --seed "${plan[0]}" --shard "$index/${plan[1]}" --out "$folder/shard-$index" \
    --jobs "$jobs" "${plan[@]:2}"
