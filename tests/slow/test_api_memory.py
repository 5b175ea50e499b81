"""The Python API in a program that runs for long."""

from support.batches import ProgramTest, needs_proc


class LongRun(ProgramTest):
    @needs_proc
    def test_memory_does_not_grow_over_10_000_calls(self):
        script = """
            from proofguard.process import pool, supervisor
            def sizes():
                [worker] = pool._workers.idle
                own, its = map(supervisor.resident_megabytes, ("self", worker.process.pid))
                return own, its, len(os.listdir("/proc/self/fd"))
            seen = []
            for number in range(10_000):
                # New formulas each time, for the engine's table to fill up with.
                unused = f"fof(new, axiom, q({'f(' * 12}c{number}{')' * 12}))."
                assert proofguard.check_text(GOOD, PROBLEM + unused, backend="replay")
                if number % 100 == 99:
                    seen.append(sizes())
            for early, late in zip(zip(*seen[:50]), zip(*seen[50:])):
                print(max(late) < 1.1 * max(early) or (early, late))
        """
        self.assert_prints("True\n" * 3, script)
