"""The command line's options. Parsed here because importing argparse takes as long as a check."""

from __future__ import annotations

import os

from proofguard.options import Options
from proofguard.request import ANSWERS, BACKENDS, CLAIMS, PROFILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

HELP = """\
usage: proover-check [OPTION...] [PROBLEM] PROOF
       proover-check [OPTION...] --batch PATH...
       proover-check [OPTION...] --merge FILE...
       proover-check [--json FILE] --compare OLD NEW
       proover-check [OPTION...] --serve

Checks a TSTP proof, a model, a saturation or a natural deduction; prints one SZS status line.
Without PROBLEM, the problem is found from the proof. A PROOF of - is read from stdin.

  --time-limit SECONDS   wall-clock budget a proof (default: PROOVER_TIME_LIMIT, or 30)
  --cpu-limit SECONDS    budget of CPU time, for all the processes of one check together
  --claim NAME           what PROOF must be: refutation (default), model, any of the two,
                         or derivation: sound steps that need not end in $false
  --problems DIR         find the problem under DIR, by the name in PROOF's path
  --answer last          judge the last complete proof in a reply
  --profile NAME         sound: the logic alone; strict: also the ProoVer certificate rules;
                         auto (default): strict for a proof with a `% Proof : path` header;
                         benchmark: grade natural deduction as AlienLogic's benchmark does
  --backend NAME         auto (default); replay: never start E; e: send every consequence to E
  --jobs N               E calls, or workers of --batch or --serve, at a time (default: cores)
  --max-step-size N      leave a step undecided if its evidence is larger, and do not ask E
  --all                  go on after the first flaw, and list every one
  --quiet, -q            print no details on stderr

Reports
  --json FILE            the result as data; for a batch, JSON Lines
  --html FILE            a self-contained page; for a batch, a sortable summary
  --dot FILE             the derivation for Graphviz
  --obligations DIR      each undecided or refuted step as a TPTP problem

Writing a verified answer out (in a batch, each takes a folder)
  --trim FILE            a refutation without its dead steps and idle parents
  --certificate FILE     a refutation in small steps that keep the ProoVer rules
  --lean FILE            a refutation or a model, as a Lean 4 theorem
  --write-model FILE     a model, in TPTP's format for interpretations

Batches
  --batch                each PATH is a proof, a folder, a zip or tar archive, or an index
  --resume               keep the results in the --json file; check what is missing or changed
  --overwrite            replace the results in the --json file
  --shard I/N            check only the I-th of N parts, counting from 1
  --memory-limit MB      resident memory a worker
  --pages WHICH          with --html, a linked page a proof: failed (default), all or none
  --csv FILE             a row an answer, with its solver and its judgement
  --junit FILE           a test case an answer
  --fail-on LIST         exit 1 for just these judgements: rejected, wrong, unconfirmed, no_claim
  --merge                join the results of shards
  --compare              list what changed between two files of results; exit 1 if a Good is lost

Natural deduction
  --world NAME           standard (default), demo, or a world's JSON file
  --opaque               give only the class and id of a refusal

  --serve                answer each JSON request on stdin with a JSON record on stdout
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


def _judgements(text: str) -> tuple[str, ...]:
    from proofguard.result.statuses import JUDGEMENTS

    words = tuple(word.strip() for word in text.split(","))
    if not set(words).issubset(JUDGEMENTS):
        raise ValueError
    return words


def _one_of(*words: str) -> tuple[Callable[[str], object], str]:
    return lambda text: words[words.index(text)], f"{', '.join(words[:-1])} or {words[-1]}"


_FLAGS = {
    "--quiet": "quiet",
    "-q": "quiet",
    "--all": "all_flaws",
    "--opaque": "opaque",
    "--batch": "batch",
    "--resume": "resume",
    "--overwrite": "overwrite",
    "--merge": "merge",
    "--compare": "compare",
    "--serve": "serve",
    "--help": "help",
    "-h": "help",
    "--version": "version",
}
_VALUES: dict[str, tuple[Callable[[str], object], str]] = {
    "--time-limit": (_seconds, "a positive number of seconds"),
    "--cpu-limit": (_seconds, "a positive number of seconds"),
    "--claim": _one_of(*CLAIMS),
    "--profile": _one_of(*PROFILES),
    "--answer": _one_of(*ANSWERS),
    "--problems": (_name, "a folder's name"),
    "--backend": _one_of(*BACKENDS),
    "--pages": _one_of("failed", "all", "none"),
    "--max-step-size": (_positive, "a positive whole number"),
    "--jobs": (_positive, "a positive whole number"),
    "--memory-limit": (_positive, "a positive whole number of megabytes"),
    "--shard": (_shard, "I/N, with I from 1 to N"),
    "--world": (_name, "standard, demo or a file"),
    "--json": (_name, "a file name"),
    "--html": (_name, "a file name"),
    "--csv": (_name, "a file name"),
    "--junit": (_name, "a file name"),
    "--fail-on": (_judgements, "some of rejected,wrong,unconfirmed,no_claim,verified"),
    "--dot": (_name, "a file name"),
    "--obligations": (_name, "a folder's name"),
    "--trim": (_name, "a file name"),
    "--certificate": (_name, "a file name"),
    "--lean": (_name, "a file name"),
    "--write-model": (_name, "a file name"),
}


_FOR_BATCHES = ("resume", "shard", "memory_limit", "overwrite", "pages", "csv", "junit", "fail_on")
_FOR_EACH_CHECK = ["time_limit", "profile", "backend", "claim", "answer", "max_step_size"]
_FOR_EACH_CHECK += ["all_flaws", "world", "opaque"]
_FOR_SERVING = ["serve", "paths", "quiet", "jobs", "memory_limit", *_FOR_EACH_CHECK]


def _set(options: Options, option: str, text: str, origin: str) -> None:
    convert, expected = _VALUES[option]
    try:
        setattr(options, option[2:].replace("-", "_"), convert(text))
    except ValueError:
        raise UsageError(f"{origin} needs {expected}, not {text!r}") from None


def _spelling(name: str) -> str:
    return "--all" if name == "all_flaws" else f"--{name.replace('_', '-')}"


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
            _set(options, option, text if equals else next(remaining, ""), option)
        elif argument.startswith("-") and argument != "-":
            raise UsageError(f"unknown option {argument}")
        else:
            options.paths.append(argument)
    if not (options.help or options.version):
        _complete(options)
    return options


def _allow_only(allowed: list[str], given: list[str], mode: str) -> None:
    for name in given:
        if name not in allowed:
            raise UsageError(f"{_spelling(name)} does not go with {mode}")


def _complete(options: Options) -> None:
    given = list(vars(options))
    if options.compare:
        _allow_only(["paths", "compare", "quiet", "json"], given, "--compare")
        if len(options.paths) != 2:
            raise UsageError("--compare takes two files of results, OLD and NEW")
        return
    limit = os.environ.get("PROOVER_TIME_LIMIT")
    if limit and "time_limit" not in given:
        _set(options, "--time-limit", limit, "PROOVER_TIME_LIMIT")
    if options.serve:
        _allow_only(_FOR_SERVING, given, "--serve")
        if options.paths:
            raise UsageError("--serve takes no path: the requests come on stdin")
        return
    if options.problems:
        if "claim" not in given:
            options.claim = "any"
        if options.profile == "auto":  # or a line of the answer would choose its own rules
            options.profile = "sound"
    if options.batch or options.merge:
        return
    for name in _FOR_BATCHES:
        if name in given:
            raise UsageError(f"{_spelling(name)} goes with --batch")
    if options.cpu_limit:  # the search plans by the clock, and mostly runs on one core
        options.time_limit = min(options.time_limit, options.cpu_limit)
    if not 1 <= len(options.paths) <= 2:
        raise UsageError(
            "expected [PROBLEM] PROOF" + "; for more, use --batch" * bool(options.paths)
        )
    if options.problems and options.paths == ["-"]:
        raise UsageError(
            "--problems goes by the proof's path, and stdin has none; give PROBLEM too"
        )
    if options.paths == ["-", "-"]:
        raise UsageError("only one of the two files can come from stdin")
