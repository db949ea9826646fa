#!/bin/bash
# Plays one shard of a tournament as a task of a Slurm array. docs/tournaments.md has the whole job.
#
#     sbatch --array=1-K tournament.sbatch FOLDER --name NAME [OPTION...] PLAYER...
#
# Task I writes FOLDER/shard-I.db and no other file, so the tasks need no locks between machines.
# A task that is submitted again, or requeued, plays only what its shard lacks. To submit only some
# tasks again, set SHARDS=K.
#
#SBATCH --job-name=rect-tournament
#SBATCH --requeue
set -euo pipefail

if [[ $# -lt 2 || -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    echo "usage: sbatch --array=1-K tournament.sbatch FOLDER --name NAME [OPTION...] PLAYER..." >&2
    exit 2
fi
folder=$1
shift

mkdir -p -- "$folder"
exec rect record tournament \
    --db "$folder/shard-$SLURM_ARRAY_TASK_ID.db" \
    --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_MAX}" \
    --jobs "${SLURM_CPUS_PER_TASK:-1}" \
    "$@"
