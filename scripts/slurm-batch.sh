#!/bin/sh
# Check a batch of proofs as a Slurm job array, then merge the shards' results.
#
#     scripts/slurm-batch.sh SHARDS FOLDER PATH... [OPTION...]
#
# The paths and options are those of `proover-check --batch`. FOLDER gets each shard's results
# and log, and at the end results.jsonl, summary.html and merge.log. The same command again
# checks only what is missing or has changed.
#
# Set a partition, a time or memory with sbatch's own variables, such as SBATCH_PARTITION,
# SBATCH_TIMELIMIT and SBATCH_MEM_PER_NODE. PROOVER_CHECK names the checker.
#
#SBATCH --job-name=proofguard
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
set -eu

fail() {
    printf 'slurm-batch.sh: %s\n' "$1" >&2
    exit 2
}

# A job is told its role. Slurm's variables cannot tell it: the submitter may be a job too.
role=
case ${1:-} in
--as-shard | --as-merge) role=$1 && shift ;;
esac

[ $# -ge 3 ] || fail "usage: slurm-batch.sh SHARDS FOLDER PATH... [OPTION...]"
shards=$1
folder=$2
shift 2
case $shards in
'' | 0* | *[!0-9]*) fail "SHARDS must be a positive whole number, not '$shards'" ;;
esac
case $folder in
'') fail "FOLDER is empty" ;;
-*) folder=./$folder ;; # or it would pass for an option
esac

# Only the merge sees the whole run, so these options are for it and not for the shards.
pages=failed csv='' junit='' fail_on=''
keep_for_merge() {
    case $1 in
    --pages) pages=$2 ;;
    --csv) csv=$2 ;;
    --junit) junit=$2 ;;
    --fail-on) fail_on=$2 ;;
    esac
}
previous=
for argument; do
    shift
    case $previous:$argument in
    --:*) set -- "$@" "$argument" ;;
    --*:*) keep_for_merge "$previous" "$argument" && previous= ;;
    :--pages | :--csv | :--junit | :--fail-on) previous=$argument ;;
    :--pages=* | :--csv=* | :--junit=* | :--fail-on=*)
        keep_for_merge "${argument%%=*}" "${argument#*=}"
        ;;
    :--) set -- "$@" -- && previous=-- ;;
    *) set -- "$@" "$argument" ;;
    esac
done
case $pages in
failed | all | none) ;;
*) fail "--pages needs failed, all or none, not '$pages'" ;;
esac

# In a job, $0 is a copy in Slurm's spool, so the checker is found before submitting.
if [ -z "${PROOVER_CHECK:-}" ]; then
    PROOVER_CHECK=$(dirname -- "$(readlink -f -- "$0")")/../proover-check
    [ -x "$PROOVER_CHECK" ] || PROOVER_CHECK=proover-check
fi
command -v "$PROOVER_CHECK" >/dev/null || fail "cannot find $PROOVER_CHECK; set PROOVER_CHECK"
export PROOVER_CHECK

# Exit code 1 only says that some proof is not good. The job has failed if it is higher.
run_checker() {
    "$PROOVER_CHECK" "$@" || [ $? -eq 1 ]
}

check_shard() {
    task=$SLURM_ARRAY_TASK_ID
    run_checker --batch --shard "$task/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
        --json "$folder/shard-$task-of-$shards.jsonl" --resume "$@"
}

merge_shards() {
    rm -f -- "$folder/results.jsonl" "$folder/summary.html" # or they would pass for this run's
    set -- --merge --json "$folder/results.jsonl" --html "$folder/summary.html" --pages "$pages" \
        ${csv:+"--csv=$csv"} ${junit:+"--junit=$junit"} "$folder"/shard-*-of-"$shards".jsonl
    if [ -n "$fail_on" ]; then
        "$PROOVER_CHECK" --fail-on "$fail_on" "$@" >/dev/null
    else
        run_checker "$@" >/dev/null
    fi
}

submit() {
    command -v sbatch >/dev/null || fail "sbatch is not on PATH; run this on a Slurm cluster"
    mkdir -p -- "$folder"
    unset SLURM_ARRAY_JOB_ID SLURM_ARRAY_TASK_ID SLURM_CPUS_PER_TASK # the submitter's own
    logs=$(printf '%s' "$folder" | sed 's/%/%%/g')
    array=$(sbatch --parsable --export=ALL --array="1-$shards" \
        --output="$logs/shard-%a-of-$shards.log" "$0" --as-shard "$shards" "$folder" "$@")
    array=${array%%;*}
    merge=$(sbatch --parsable --export=ALL --dependency="afterany:$array" \
        --output="$logs/merge.log" "$0" --as-merge "$shards" "$folder" --pages "$pages" \
        --csv="$csv" --junit="$junit" --fail-on="$fail_on" "$@")
    echo "Submitted the array $array and the merge ${merge%%;*}; see $folder/merge.log when they end."
}

case $role in
--as-merge) merge_shards ;;
--as-shard) check_shard "$@" ;;
*) submit "$@" ;;
esac
