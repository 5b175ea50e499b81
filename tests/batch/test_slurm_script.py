"""The job-array script, with an sbatch that runs each job at once. tests/slow has real Slurm."""

import subprocess
import sys

from support import ROOT
from support.batches import BAD, GOOD, ProofsTest
from support.runs import rows_in

from proofguard import load_results

SBATCH = """#!/bin/sh
tasks=0
while :; do
    case $1 in
    --array=1-*) tasks=${1#*-*-*-} ;;
    --output=*) log=${1#*=} ;;
    -*) ;;
    *) break ;;
    esac
    shift
done
[ "$tasks" != 0 ] || "$@" >"$log" 2>&1
while [ "$tasks" != 0 ]; do
    SLURM_ARRAY_TASK_ID=$tasks "$@" >/dev/null 2>&1
    tasks=$((tasks - 1))
done
echo 1
"""


class Script(ProofsTest):
    def test_from_inside_an_array_job_into_a_folder_that_looks_like_an_option(self):
        for number, text in enumerate((GOOD, BAD, GOOD)):
            self.write(f"-y/{number}.s", text)
        checker = f'#!/bin/sh\nexec "{sys.executable}" "{self.checker}/proover-check" "$@"\n'
        for name, text in (("sbatch", SBATCH), ("checker", checker)):
            self.write(f".bin/{name}", text).chmod(0o755)
        variables = {
            "PATH": f"{self.folder}/.bin:{self.environment['PATH']}",
            "PROOVER_CHECK": "checker",
            "SLURM_ARRAY_TASK_ID": "7",
        }
        options = ("--pages", "all", "--csv", "my run.csv", "--fail-on=rejected")
        done = subprocess.run(
            [ROOT / "scripts/slurm-batch.sh", "2", "-x", *options, "--", "-y"],
            cwd=self.folder,
            env={**self.environment, **variables},
            capture_output=True,
            text=True,
        )
        self.assertEqual((done.returncode, done.stderr, done.stdout[:9]), (0, "", "Submitted"))
        results = load_results(self.folder / "-x/results.jsonl")
        self.assertEqual([result.ok for result in results], [True, False, True])
        self.assertEqual(len(list(self.folder.glob("-x/summary-pages/*"))), 3)
        self.assertEqual(len(rows_in(self.folder / "my run.csv")), 3)
