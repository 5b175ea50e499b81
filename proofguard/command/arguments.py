"""The command line's options. Parsed here because importing argparse takes as long as a check."""

from __future__ import annotations

import os

from proofguard.request import BACKENDS, DEFAULT_TIME_LIMIT, PROFILES, Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

HELP = """\
usage: proover-check [OPTION...] [PROBLEM] PROOF
       proover-check [OPTION...] --batch PATH...
       proover-check [--json FILE] [--html FILE] --merge FILE...

Checks a TSTP refutation or a natural-deduction proof and prints one SZS status line.
Without PROBLEM, the problem is found from the proof. A PROOF of - is read from stdin.

  --time-limit SECONDS   wall-clock budget a proof (default: PROOVER_TIME_LIMIT, or 30)
  --profile NAME         sound: the logic alone; strict: also the ProoVer certificate rules;
                         auto (default): strict for a proof with a `% Proof : path` header
  --backend NAME         auto (default); replay: never start E; e: send every consequence to E
  --jobs N               E processes, or batch workers, at a time (default: one a core)
  --all                  go on after the first flaw, and list every one
  --quiet, -q            print no details on stderr

Reports
  --json FILE            the result as data; for a batch, JSON Lines
  --html FILE            a self-contained page; for a batch, a sortable summary
  --dot FILE             the derivation for Graphviz
  --obligations DIR      each undecided or refuted step as a TPTP problem

Batches
  --batch                each PATH is a proof, a folder of proofs or a tab-separated index
  --resume               keep the results in the --json file; check what is missing or changed
  --overwrite            replace the results in the --json file
  --shard I/N            check only the I-th of N parts, counting from 1
  --memory-limit MB      resident memory a worker
  --merge                join the results of shards

Natural deduction
  --world NAME           standard (default), demo, or a world's JSON file
  --opaque               give only the class and id of a refusal

  --help, -h             print this text
  --version              print the version

Exit codes: 0 VerifiedGood, 1 VerifiedBad, 2 Unknown (unreadable input), 3 Unknown (undecided),
4 Timeout. E is ATP_EPROVER_BIN, or eprover on PATH. Includes are also looked up under TPTP.
"""
_LONGEST_LIMIT = 10.0**8  # timers overflow not far above


class UsageError(Exception):
    """The arguments make no sense; the text says why."""


def _seconds(text: str) -> float:
    if not float(text) > 0:
        raise ValueError
    return min(float(text), _LONGEST_LIMIT)


def _positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def _shard(text: str) -> tuple[int, int]:
    index, total = map(_positive, text.split("/"))
    if index > total:
        raise ValueError
    return index, total


def _name(text: str) -> str:
    if not text or text.startswith("-"):
        raise ValueError
    return text


_FLAGS = {
    "--quiet": "quiet",
    "-q": "quiet",
    "--all": "all_flaws",
    "--opaque": "opaque",
    "--batch": "batch",
    "--resume": "resume",
    "--overwrite": "overwrite",
    "--merge": "merge",
    "--help": "help",
    "-h": "help",
    "--version": "version",
}
_VALUES: dict[str, tuple[Callable[[str], object], str]] = {
    "--time-limit": (_seconds, "a positive number of seconds"),
    "--profile": (lambda text: PROFILES[PROFILES.index(text)], "auto, strict or sound"),
    "--backend": (lambda text: BACKENDS[BACKENDS.index(text)], "auto, replay or e"),
    "--jobs": (_positive, "a positive whole number"),
    "--memory-limit": (_positive, "a positive whole number of megabytes"),
    "--shard": (_shard, "I/N, with I from 1 to N"),
    "--world": (_name, "standard, demo or a file"),
    "--json": (_name, "a file name"),
    "--html": (_name, "a file name"),
    "--dot": (_name, "a file name"),
    "--obligations": (_name, "a folder's name"),
}


class Options:
    time_limit = DEFAULT_TIME_LIMIT
    profile = backend = "auto"
    world = "standard"
    jobs: int | None = None
    memory_limit: int | None = None
    shard: tuple[int, int] | None = None
    json: str | None = None
    html: str | None = None
    dot: str | None = None
    obligations: str | None = None
    quiet = all_flaws = opaque = batch = resume = overwrite = merge = help = version = False

    def __init__(self) -> None:
        self.paths: list[str] = []

    def request(self, proof: str, problem: str | None) -> Request:
        return Request(
            proof,
            problem,
            time_limit=self.time_limit,
            profile=self.profile,
            backend=self.backend,
            jobs=self.jobs,
            all_flaws=self.all_flaws,
            world=self.world,
            opaque=self.opaque,
        )

    def set(self, option: str, text: str, origin: str) -> None:
        convert, expected = _VALUES[option]
        try:
            setattr(self, option[2:].replace("-", "_"), convert(text))
        except ValueError:
            raise UsageError(f"{origin} needs {expected}, not {text!r}") from None


def parse_arguments(arguments: list[str]) -> Options:
    options = Options()
    remaining = iter(arguments)
    for argument in remaining:
        option, equals, text = argument.partition("=")
        if argument == "--":
            options.paths += remaining
        elif argument in _FLAGS:
            setattr(options, _FLAGS[argument], True)
        elif option in _VALUES:
            options.set(option, text if equals else next(remaining, ""), option)
        elif argument.startswith("-") and argument != "-":
            raise UsageError(f"unknown option {argument}")
        else:
            options.paths.append(argument)
    if not (options.help or options.version):
        _complete(options)
    return options


def _complete(options: Options) -> None:
    limit = os.environ.get("PROOVER_TIME_LIMIT")
    if limit and "time_limit" not in vars(options):
        options.set("--time-limit", limit, "PROOVER_TIME_LIMIT")
    if options.batch or options.merge:
        return
    for name in ("resume", "shard", "memory_limit", "overwrite"):
        if getattr(options, name):
            raise UsageError(f"--{name.replace('_', '-')} goes with --batch")
    if not 1 <= len(options.paths) <= 2:
        raise UsageError(
            "expected [PROBLEM] PROOF" + "; for more, use --batch" * bool(options.paths)
        )
    if options.paths == ["-", "-"]:
        raise UsageError("only one of the two files can come from stdin")
