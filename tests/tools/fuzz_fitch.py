#!/usr/bin/env python3
"""Fuzz the natural-deduction parsers with atheris (`pip install atheris`).

    python3 tests/tools/fuzz_fitch.py proof -max_total_time=300
    python3 tests/tools/fuzz_fitch.py world -max_total_time=300

The options are libFuzzer's. fitch/test_limits.py has seeded versions that need no atheris.
"""

import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

with atheris.instrument_imports(include=["proofguard"]):
    from support import fitch

WORDS = {
    "proof": "PROOF END premises: goal: ANSWER: UNPROVABLE NOT( AND( OR( IMPL( BOT ``` [assume] "
    "[premise] [LEM] reit AND_I OR_E IMPL_I MP ¬I 1-2 fof(a,",
    "world": "format conditions description rules limit order of is is_not max_nesting ATOM major "
    "minor cited conclusion minor_first descending assume null true NaN 1e999 -1 \\ud800",
}
SEEDS = {
    "proof": [
        fitch.EVERY_RULE,
        fitch.UNPROVABLE,
        "premises: p, NOT(q)\ngoal: OR(p, q)\n",
        "Here:\n```\n" + fitch.proof("", "IMPL(p, p)", "| p [hyp]", "IMPL(p, p) [->I 1-1]") + "```",
    ],
    "world": [fitch.world_text(*fitch.EVERY_KIND), *map(fitch.world_text, fitch.EVERY_KIND)],
}


def main():
    if sys.argv[1:2] not in (["proof"], ["world"]):
        sys.exit(__doc__)
    kind = sys.argv[1]
    target = fitch.try_as_answer if kind == "proof" else fitch.try_as_world
    folder = Path(tempfile.mkdtemp(prefix=f"fuzz-{kind}-"))
    print(f"the corpus and any failing input go to {folder}")
    (folder / "corpus").mkdir()
    for number, seed in enumerate(SEEDS[kind]):
        (folder / "corpus" / str(number)).write_text(seed, encoding="utf-8")
    words = ["".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS[kind].split()]
    (folder / "words").write_text("".join(f'"{word}"\n' for word in words))
    options = [f"-dict={folder / 'words'}", f"-artifact_prefix={folder}/", "-timeout=5"]
    arguments = [sys.argv[0], str(folder / "corpus"), *options, *sys.argv[2:]]
    atheris.Setup(arguments, lambda data: target(data.decode("utf-8", "replace")))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
