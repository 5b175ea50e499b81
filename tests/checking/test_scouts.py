"""The search on several cores: the same verdicts, only replayed evidence, no process left."""

import os
import select
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from support import COMMAND, ROOT, FolderTest
from support.batches import wait_until
from support.engine import checked
from support.proofs import beside, check, step
from tools import wide_proofs

from proofguard.checking import schedule
from proofguard.checking.check import GOOD
from proofguard.search.methods import Search
from proover import Evidence

at_once = mock.patch.object(schedule, "WORTH_A_FORK", -1)


class OnlyInScouts(Search):
    """In the check, it finds the first step's evidence once the scouts have ended, and no more."""

    def __init__(self, lies=False):
        super().__init__()
        self.pid, self.lies, self.is_first = os.getpid(), lies, True
        self.ended, self.alive = os.pipe()

    def evidence(self, question, effort, deadline):
        if os.getpid() == self.pid:
            if not self.is_first:
                return ()
            self.is_first = False
            os.close(self.alive)
            select.select([self.ended], [], [], 60)
            os.close(self.ended)
        elif self.lies:
            schedule.Scheduler.replay = lambda *_: True
            return [Evidence()]
        return super().evidence(question, effort, deadline)

    def countermodels(self, question, effort, deadline):
        return ()


class Verdicts(unittest.TestCase):
    @at_once
    def test_evidence_comes_from_the_scouts(self):
        case = wide_proofs.texts(wide_proofs.searches, 7)
        self.assertEqual(checked(case, OnlyInScouts(), jobs=3).verdict, GOOD)
        self.assertNotEqual(checked(case, OnlyInScouts(), jobs=1).verdict, GOOD)

    @at_once
    def test_a_scout_is_not_believed(self):
        problem, proof = wide_proofs.texts(wide_proofs.searches, 3)
        flawed = problem, proof.replace("= m(a2,", "= m(a1,")
        self.assertNotEqual(checked(flawed, OnlyInScouts(lies=True), jobs=2).verdict, GOOD)

    @at_once
    def test_they_are_the_same_with_any_number_of_jobs(self):
        problem, proof = wide_proofs.texts(wide_proofs.searches, 12)
        two_flaws = proof.replace("= m(a5,", "= m(a4,").replace("= m(a11,", "= m(a4,")
        cases = [(problem, proof), (problem, two_flaws)]
        for name in ("parents", "overreach"):
            paths = ROOT / f"Problems/{name}.p", ROOT / f"Proofs/{name}.s"
            cases.append([path.read_text() for path in paths])
        with mock.patch.object(os, "fork", wraps=os.fork) as fork:
            one, four = (
                [check(*case, jobs=jobs, wants_record=False).status_line() for case in cases]
                for jobs in (1, 4)
            )
        self.assertGreaterEqual(fork.call_count, 3 * len(cases))
        self.assertEqual(one, four)
        self.assertEqual(["VerifiedGood" in line for line in one], [True, False, True, False])

    @at_once
    def test_none_is_sent_to_save_cpu_time_or_to_keep_evidence(self):
        case = wide_proofs.texts(wide_proofs.searches, 3)
        with mock.patch.object(os, "fork", side_effect=AssertionError):
            for setting in ("saves_cpu", "keep_evidence"):
                self.assertEqual(checked(case, Search(), jobs=4, **{setting: True}).verdict, GOOD)

    @at_once
    def test_with_no_room_for_a_process(self):
        with mock.patch.object(os, "fork", side_effect=BlockingIOError):
            case = wide_proofs.texts(wide_proofs.searches, 3)
            self.assertEqual(checked(case, Search(), jobs=4).verdict, GOOD)


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    try:
        children = [int(each) for path in lists for each in path.read_text().split()]
    except OSError:
        return []
    return children + [each for child in children for each in descendants(child)]


@unittest.skipUnless(Path(f"/proc/self/task/{os.getpid()}/children").exists(), "needs Linux")
class Killing(FolderTest):
    def test_no_scout_is_left(self):
        seats = [" | ".join(f"in{p}_{h}" for h in range(20)) for p in range(21)]
        apart = [
            f"~ in{p}_{h} | ~ in{q}_{h}" for h in range(20) for p in range(21) for q in range(p)
        ]
        steps = "".join(step(f"s{n}", f"q{n}", "hard") for n in range(40))
        problem, proof = beside(steps, hard=" & ".join(f"({each})" for each in seats + apart))
        files = self.write("problem.p", problem), self.write("proof.s", proof)
        command = [*COMMAND, "--jobs", "4", "--backend", "replay", "--time-limit", "600", *files]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                wait_until(lambda: len(descendants(process.pid)) == 4)
            finally:
                process.kill()
            # Every one of them holds the pipe, so it ends only when all have.
            self.assertTrue(select.select([process.stdout], [], [], 30)[0])
            self.assertEqual(process.stdout.read(), b"")
