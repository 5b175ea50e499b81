#!/usr/bin/env python3
"""Time whole runs of proover-check, and print Markdown tables of ratios taken in this one run.

  stress   large proofs against their floor, with peak memory, at each scale
  corpus   each --corpus folder, one proof after another, against `python3 -c pass`
  batch    many small proofs by --batch, against a shell loop
  fitch    one long natural-deduction proof
  targets  each ratio that has a target, beside the earlier release in --release FOLDER

The floor is the time that one re.findall takes to split a proof and its problem into words and
punctuation. A time is the least of --repeat runs. Fails on a wrong verdict, never on a time.
"""

import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
from collections import namedtuple
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import COMMAND, EPROVER, ROOT, SHARED, runner

from tools import fitch_generate, stress_proofs

PARTS = ("stress", "corpus", "batch", "fitch", "targets")
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
}
# Linux starts a child's peak memory at its parent's size, so the parent has to be tiny.
STOPWATCH = """
import os, sys, time
start = time.perf_counter()
usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
print("\\n", time.perf_counter() - start, usage.ru_maxrss, usage.ru_utime + usage.ru_stime)
"""
FLOOR = r"""
import re, sys, time
text = "".join(open(path, errors="replace").read() for path in sys.argv[1:])
start = time.perf_counter()
re.findall(r"\w+|[^\w\s]", text)
print(time.perf_counter() - start)
"""
SHELL_LOOP = 'folder=$1; shift; for proof in "$folder"/*.s; do "$@" "$proof"; done'

Timing = namedtuple("Timing", "seconds megabytes output cpu_seconds")


def measure(command, repeat):
    timings = []
    for _ in range(repeat):
        printed = subprocess.run(
            [sys.executable, "-I", "-S", "-c", STOPWATCH, *map(str, command)],
            env=ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
        output, seconds, peak, cpu = printed.rsplit(" ", 3)
        unit = 2**20 if sys.platform == "darwin" else 2**10
        timings.append(Timing(float(seconds), int(peak) / unit, output, float(cpu)))
    return min(timings)


def empty_start(_=None):
    return measure([sys.executable, "-c", "pass"], 1)


def floor(paths, repeat):
    return min(
        float(measure([sys.executable, "-c", FLOOR, *paths], 1).output) for _ in range(repeat)
    )


def files_of(case):
    return [path for path in (case.problem, case.proof) if path]


class Benchmark:
    def __init__(self, options, scratch):
        self.options, self.scratch, self.problems = options, scratch, []
        self.checker = [*COMMAND, "--quiet", "--backend", options.backend]
        self.checker += ["--time-limit", options.limit]

    def time(self, case, repeat, *options):
        """The verdict and the timing of one proof."""
        timing = measure([*self.checker, *options, *files_of(case)], repeat)
        status = re.match(r"% SZS status (\w+)", timing.output)
        verdict = status[1] if status else "no status line"
        if not status or runner.is_wrong(case, verdict):
            self.problems.append(f"{case.name}: {timing.output.strip() or verdict}")
        return verdict, timing

    def against_floor(self, case, repeat):
        verdict, timing = self.time(case, repeat)
        least = floor(files_of(case), repeat)
        size = sum(path.stat().st_size for path in files_of(case)) / 1e6
        figures = [f"{size:.2f}", f"{timing.seconds:.3f}", f"{least:.3f}"]
        figures += [f"{timing.seconds / least:.1f}", f"{timing.megabytes:.0f}"]
        return [case.name, verdict, *figures], timing

    def print_floor_table(self, title, rows, *more):
        header = ["Proof", "Verdict", "Input MB", "Seconds", "Floor s", "× floor", "Peak MB", *more]
        print_section(title, header, rows)

    def stress(self):
        folders = {f"in {folder.name}": folder for folder in self.options.stress}
        for scale in [] if folders else self.options.scales:
            folders[f"at scale {scale:g}"] = folder = self.scratch / f"scale-{scale:g}"
            stress_proofs.write_all(folder, scale)
        first = {}
        for label, folder in folders.items():
            rows, is_later = [], bool(first)
            for case in runner.cases_in(folder):
                row, timing = self.against_floor(case, self.options.repeat)
                base = first.setdefault(case.name, timing)
                growth = timing.seconds / base.seconds, timing.megabytes / base.megabytes
                rows.append(
                    row
                    + [f"{ratio:.1f}" if base is not timing else "-" for ratio in growth] * is_later
                )
            more = ["Growth in time", "Growth in memory"] * is_later
            self.print_floor_table(f"Stress proofs {label}", rows, *more)

    def corpus(self):
        rows = []
        for folder in self.options.corpus:
            timed, empty = [], []
            for case in runner.cases_in(folder):  # in turns, so that both meet the same load
                empty.append(measure([sys.executable, "-c", "pass"], self.options.repeat).seconds)
                verdict, timing = self.time(case, self.options.repeat)
                timed.append((timing.seconds, verdict, case.name))
            seconds = [each[0] for each in timed]
            verified = [each[0] for each in timed if each[1] == runner.GOOD]
            decided = sum(each[1] in (runner.GOOD, runner.BAD) for each in timed)
            median, base = statistics.median(seconds), statistics.median(empty)
            row = [folder.resolve().name, len(timed), decided, f"{1000 * median:.1f}"]
            row += [f"{1000 * base:.1f}", f"{median / base:.1f}", f"{sum(seconds):.1f}"]
            rows.append([*row, f"{sum(verified):.1f}", "{0:.2f} ({2})".format(*max(timed))])
        header = ["Corpus", "Proofs", "Decided", "Median ms", "`-c pass` ms", "× `-c pass`"]
        if rows:
            print_section("Corpora", [*header, "Total s", "Verified s", "Slowest s"], rows)

    def small_proofs(self, name, flawed=()):
        folder = self.scratch / name
        for n in range(self.options.small_proofs):
            parts = stress_proofs.chain((3 + n % 20) / 5000, flawed=n in flawed)
            stress_proofs.write_certificate(folder, f"small{n}", *parts)
        return folder

    def check_batch(self, name, output, flawed=()):
        expected = [self.options.small_proofs - len(flawed), len(flawed)]
        found = [output.count(f"SZS status {verdict}") for verdict in (runner.GOOD, runner.BAD)]
        if found != expected:
            self.problems.append(f"{name} has {found} good and bad proofs, not {expected}")

    def batch(self):
        folder, count = self.small_proofs("small"), self.options.small_proofs
        commands = {
            "shell loop": ["sh", "-c", SHELL_LOOP, "sh", folder, *self.checker],
            "`--batch --jobs 1`": [*self.checker, "--batch", "--jobs", "1", folder],
            "`--batch`, all cores": [*self.checker, "--batch", folder],
        }
        timings = {
            name: measure(command, self.options.repeat) for name, command in commands.items()
        }
        rows = []
        for name, (seconds, _, output, _) in timings.items():
            self.check_batch(name, output)
            speed = timings["shell loop"].seconds / seconds
            rows.append([name, f"{seconds:.2f}", f"{1000 * seconds / count:.2f}", f"{speed:.1f}"])
        print_section(f"{count:,} small proofs", ["Way", "Seconds", "ms a proof", "Speed-up"], rows)

    def long_deduction(self):
        lines = self.options.fitch_lines
        proof, task = self.scratch / "long.txt", self.scratch / "task.txt"
        proof.write_text(fitch_generate.long_proof(lines))
        task.write_text(fitch_generate.task(["p"], "p"))
        return runner.Case(f"{lines:,} lines", proof, task, "good", "fitch")

    def fitch(self):
        row, _ = self.against_floor(self.long_deduction(), self.options.repeat)
        self.print_floor_table("Natural deduction", [row])

    def targets(self):
        targets = Targets(self)
        for name in self.options.targets:
            getattr(targets, name)()
        header = ["What", "Measured", "Against", "Ratio", "Target", "Met"]
        print_section("Targets", header, targets.rows)


class Targets:
    """Whatever is compared runs in turns, so that all meet the same load."""

    NAMES = ("long", "portfolio", "shapes", "wide", "stress", "start", "batch", "pages", "fitch")

    def __init__(self, benchmark):
        self.benchmark, self.options, self.rows = benchmark, benchmark.options, []
        self.shared, self.repeat = self.options.shared, self.options.repeat

    def add(self, what, measured, against, most, unit="s"):
        figures = [f"{each:.{3 if unit == 's' else 0}f} {unit}" for each in (measured, against)]
        met = "-" if not most else "yes" if measured <= most * against else "NO"
        self.rows.append([what, *figures, f"{measured / against:.2f}", most or "-", met])

    def generated(self, tool, scale):
        folder = self.benchmark.scratch / f"{tool}-{scale:g}"
        subprocess.run(
            [sys.executable, self.shared / "tools" / tool, folder, str(scale)], check=True
        )
        return runner.cases_in(folder)

    def ours(self, case, *options):
        verdict, timing = self.benchmark.time(case, 1, *options)
        if verdict != {"good": runner.GOOD, "bad": runner.BAD}.get(case.expect, verdict):
            self.benchmark.problems.append(f"{case.name} is not decided: {verdict}")
        return timing

    def released_checker(self):
        options = self.benchmark.checker[len(COMMAND) :]
        return [sys.executable, self.options.release / "proover-check", *options]

    def released(self, case):
        return measure([*self.released_checker(), *files_of(case)], 1)

    def time_batch(self, command, folder, flawed=()):
        timing = measure([*command, "--batch", folder], 1)
        self.benchmark.check_batch(f"the batch {folder.name}", timing.output, flawed)
        return timing

    def in_turns(self, case, *runs):
        """The least time of each way to run the case."""
        rounds = [[run(case) for run in runs] for _ in range(self.repeat)]
        return [min(timings) for timings in zip(*rounds)]

    def long(self):
        cases = runner.cases_in(self.shared / "corpus/long")
        ours, released = zip(*[self.in_turns(case, self.ours, self.released) for case in cases])
        for what, field, most in (("time", "seconds", 1.05), ("CPU time", "cpu_seconds", None)):
            totals = [sum(getattr(each, field) for each in side) for side in (ours, released)]
            self.add(f"long: {what} over the release's", *totals, most)

    def portfolio(self):
        cases = runner.cases_in(self.shared / "corpus/portfolio")
        timings = [self.in_turns(case, self.ours, empty_start) for case in cases]
        seconds = [ours.seconds for ours, _ in timings]
        base = statistics.median(empty.seconds for _, empty in timings)
        # The release takes its whole limit on some of these, so it runs just once.
        released = sum(self.released(case).seconds for case in cases)
        slowest = cases[seconds.index(max(seconds))].name
        self.add(f"portfolio: the slowest, {slowest}, over `-c pass`", max(seconds), base, 60)
        self.add("portfolio: time over the release's", sum(seconds), released, 0.6)

    def shapes(self):
        tool, folder = [sys.executable, self.shared / "tools/make-shapes"], self.benchmark.scratch
        listed = subprocess.run(tool, capture_output=True, text=True).stderr.splitlines()[-1]
        for shape in listed.split():
            pair, size = [], self.options.shape_size
            for n in (size, 10 * size):
                subprocess.run([*tool, shape, str(n), folder], check=True)
                files = [folder / f"{shape}-{n}{ending}" for ending in (".s", ".p")]
                pair.append(runner.Case(f"{shape}-{n}", *files, "open", ""))
            claim = ["--claim", "model"] * shape.startswith("model")
            runs = [lambda p, n=n, claim=claim: self.ours(p[n], *claim) for n in (0, 1)]
            less, more = self.in_turns(pair, *runs)
            what = f"{shape} at {10 * size} over {size}"
            self.add(f"{what}: time", more.seconds, less.seconds, 13)
            self.add(f"{what}: memory", more.megabytes, less.megabytes, 13, "MB")

    def wide(self):
        small, large = self.options.scales[0], self.options.scales[-1]
        most = round(1.3 * large / small, 1)
        for pair in zip(self.generated("make-wide", small), self.generated("make-wide", large)):
            less, more = self.in_turns(pair, lambda p: self.ours(p[0]), lambda p: self.ours(p[1]))
            what = f"{pair[0].proof.stem} at scale {large:g} over {small:g}"
            self.add(f"{what}: time", more.seconds, less.seconds, most)
            self.add(f"{what}: memory", more.megabytes, less.megabytes, most, "MB")

    def stress(self):
        def least(case):
            return Timing(floor(files_of(case), 1), 0, "", 0)

        for case in self.generated("make-stress", self.options.scales[0]):
            name = case.proof.stem
            ours, released, base = self.in_turns(case, self.ours, self.released, least)
            self.add(f"{name} over the floor", ours.seconds, base.seconds, None)
            self.add(f"{name} over the release", ours.seconds, released.seconds, None)

    def start(self):
        cases = runner.cases_in(self.shared / "corpus/proover2026")
        timings = [self.in_turns(case, self.ours, self.released, empty_start) for case in cases]
        ours, released, base = (statistics.median(t.seconds for t in ts) for ts in zip(*timings))
        self.add("median competition proof over `-c pass`", ours, base, 3)
        self.add("median competition proof over the release", ours, released, None)

    def batch(self):
        checkers = (self.benchmark.checker, self.released_checker())
        runs = [partial(self.time_batch, checker) for checker in checkers]
        ours, released = self.in_turns(self.benchmark.small_proofs("small"), *runs)
        self.add("a batch of small proofs over the release", ours.seconds, released.seconds, 1.1)

    def pages(self):
        flawed = range(0, self.options.small_proofs, 10)

        def run(pages, folder):  # into a new folder, or removing the last pages would be timed
            summary = Path(tempfile.mkdtemp(dir=self.benchmark.scratch), "summary.html")
            command = [*self.benchmark.checker, "--html", summary, "--pages", pages]
            return self.time_batch(command, folder, flawed)

        folder = self.benchmark.small_proofs("mixed", flawed)
        failed, none = self.in_turns(folder, partial(run, "failed"), partial(run, "none"))
        self.add("pages for one proof in ten, over none", failed.seconds, none.seconds, 1.2)

    def fitch(self):
        ours, released = self.in_turns(self.benchmark.long_deduction(), self.ours, self.released)
        self.add("natural deduction over the release", ours.seconds, released.seconds, 1.1)


def print_section(title, header, rows):
    print(f"\n### {title}\n\n{runner.markdown(header, rows)}", flush=True)


def describe_machine():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text() if info.exists() else "")
    e_version = (
        " ".join(measure([EPROVER, "--version"], 1).output.split()[:2]) if EPROVER else "no E"
    )
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}, Python {platform.python_version()}, {e_version}"
    )


def main(arguments=None):
    parser = runner.command_line(__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="default: the first four, or targets"
    )
    folders = {"type": Path, "action": "append", "default": [], "metavar": "FOLDER"}
    parser.add_argument("--stress", **folders, help="in place of generated proofs; one a scale")
    parser.add_argument("--corpus", **folders, help="proofs, as for tstp_check.py; may be repeated")
    parser.add_argument("--scales", type=float, nargs="+", default=[1, 10], help="default: 1 10")
    parser.add_argument("--small-proofs", type=int, default=1000, metavar="N")
    parser.add_argument("--fitch-lines", type=int, default=100_000, metavar="N")
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="for the part targets")
    parser.add_argument("--shared", type=Path, default=SHARED, help="has their corpus/ and tools/")
    parser.add_argument("--targets", nargs="+", choices=Targets.NAMES, default=Targets.NAMES)
    parser.add_argument("--shape-size", type=int, default=200, metavar="N")
    parser.add_argument("--repeat", type=int, default=3)
    parser.add_argument("--backend", choices=runner.BACKENDS, default="auto")
    parser.add_argument("--limit", type=float, default=120, help="seconds a proof (120)")
    options = parser.parse_args(arguments)
    if set(options.parts) - set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    if "corpus" in options.parts and not options.corpus:
        parser.error("the part corpus needs --corpus FOLDER")
    if "targets" in options.parts and not options.release:
        parser.error("the part targets needs --release FOLDER")
    if options.release and not (options.release / "proover-check").is_file():
        parser.error(f"{options.release} has no proover-check")
    parts = options.parts or (["targets"] if options.release else PARTS[:4])

    roots = filter(None, [ROOT, options.release])
    sources = [str(root / name) for root in roots for name in ("proover.py", "proofguard")]
    subprocess.run([sys.executable, "-m", "compileall", "-q", *sources], check=True)
    print(describe_machine())
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for part in parts:
            getattr(benchmark, part)()
    return runner.conclude(benchmark.problems)


if __name__ == "__main__":
    sys.exit(main())
