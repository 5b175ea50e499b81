"""The job-array script under real Slurm: one node, on loopback, in a scratch folder.

Needs root and `apt-get install --no-install-recommends slurm-wlm munge`.
"""

import os
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from support import ROOT
from support.batches import BAD, GOOD, PROBLEM, wait_until
from support.doc_examples import DocTest, blocks

from proofguard import load_results

PROGRAMS = ("sbatch", "sinfo", "squeue", "scancel", "slurmctld", "slurmd", "munged", "mungekey")
PATH = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin"])
CONFIGURATION = """\
ClusterName=proofguard
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket={home}/munge.sock
ProctrackType=proctrack/linuxproc
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000
PartitionName=all Nodes=ALL Default=YES
"""


def free_ports():
    with socket.socket() as first, socket.socket() as second:
        for each in (first, second):
            each.bind(("127.0.0.1", 0))
        return first.getsockname()[1], second.getsockname()[1]


def slurm(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout.strip()


def wait_for_jobs():
    wait_until(lambda: not slurm("squeue", "--noheader"), 180)


@unittest.skipUnless(
    all(shutil.which(program, path=PATH) for program in PROGRAMS),
    "Slurm is not installed (apt-get install slurm-wlm munge)",
)
@unittest.skipUnless(os.geteuid() == 0, "Slurm's daemons need root")
class Slurm(DocTest):
    @classmethod
    def setUpClass(cls):
        host = socket.gethostname().split(".")[0]
        # The daemons listen on the address that the host's name has.
        if not socket.gethostbyname(host).startswith("127."):
            raise unittest.SkipTest(f"{host} does not resolve to loopback; see /etc/hosts")
        home = Path(tempfile.mkdtemp(prefix="proofguard-slurm-"))
        cls.addClassCleanup(shutil.rmtree, home)
        home.chmod(0o755)
        for name in ("state", "spool"):
            (home / name).mkdir()
        settings = CONFIGURATION.format(host=host, home=home, ports=free_ports())
        (home / "slurm.conf").write_text(settings)
        environment = mock.patch.dict(os.environ, SLURM_CONF=str(home / "slurm.conf"), PATH=PATH)
        environment.start()
        cls.addClassCleanup(environment.stop)

        slurm("mungekey", "--create", f"--keyfile={home}/munge.key")
        files = [f"--{kind}-file={home}/munge.{kind}" for kind in ("key", "pid", "log", "seed")]
        cls.start_daemon("munged", "--foreground", f"--socket={home}/munge.sock", *files)
        wait_until((home / "munge.sock").exists)
        cls.start_daemon("slurmctld", "-D")
        cls.start_daemon("slurmd", "-D")
        wait_until(lambda: slurm("sinfo", "--noheader", "--format=%T") == "idle", 60)

    @classmethod
    def start_daemon(cls, *command):
        daemon = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(daemon.wait)
        cls.addClassCleanup(daemon.terminate)

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "scripts", self.folder / "scripts")
        self.addCleanup(slurm, "scancel", "--partition=all")

    def submit(self, *arguments, **variables):
        command = ["scripts/slurm-batch.sh", *arguments]
        subprocess.run(
            command,
            cwd=self.folder,
            env={**os.environ, **variables},
            check=True,
            capture_output=True,
        )
        wait_for_jobs()

    def test_the_example_in_the_docs(self):
        self.run_examples("batches.md")  # they write the index
        submitting, reading = (text for kind, text in blocks("batches.md") if kind == "shell")
        self.run_console(submitting)
        wait_for_jobs()
        self.run_console(reading)

    def test_a_task_that_fails_is_noticed_and_made_up_for(self):
        self.write("Problems/problem.p", PROBLEM)
        for number in range(7):
            self.write(f"my proofs/{number}.s", BAD if number == 4 else GOOD)
        script = '#!/bin/sh\n[ "$SLURM_ARRAY_TASK_ID" = 2 ] && exit 9\nexec ./proover-check "$@"\n'
        failing = self.write("failing", script)
        failing.chmod(0o755)
        arguments = ("3", "100% out", "my proofs", "--time-limit", "20")
        out = self.folder / "100% out"

        self.submit(*arguments, PROOVER_CHECK=str(failing))
        self.assertIn("shard 2/3 is missing", (out / "merge.log").read_text())
        self.assertFalse((out / "results.jsonl").exists())

        self.submit(*arguments)
        self.assertIn("3 results kept, 0 to check", (out / "shard-1-of-3.log").read_text())
        results = load_results(out / "results.jsonl")
        self.assertEqual([result.ok for result in results], [n != 4 for n in range(7)])
        self.assertTrue((out / "summary.html").exists())
