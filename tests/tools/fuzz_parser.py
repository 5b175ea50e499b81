#!/usr/bin/env python3
"""Fuzz the TPTP parser, the file reader or a whole check with atheris (`pip install atheris`).

    python3 tests/tools/fuzz_parser.py KIND -max_total_time=300

KIND is parser, reader, check, typed_check or higher_check.
The options are libFuzzer's. test_parser_fuzz.py has seeded versions that need no atheris.
"""

import gzip
import pkgutil
import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

with atheris.instrument_imports(include=["proover", "proofguard"]):
    from support import parser_properties as properties

    import proofguard.reading
    import proover
    from proofguard.runtime import with_deep_stack

    # These are otherwise imported on first use, when it is too late to instrument them.
    for module in pkgutil.iter_modules(proofguard.reading.__path__, "proofguard.reading."):
        __import__(module.name)

MOST_NODES = 200_000


def seeds(kind):
    own = {"typed_check": properties.TYPED_SAMPLES, "higher_check": properties.HIGHER_SAMPLES}
    texts = own.get(kind, properties.SAMPLES)
    if kind == "parser":
        texts = [*texts, *properties.TYPED_SAMPLES, *properties.HIGHER_SAMPLES]
    samples = [text.encode() for text in texts]
    if kind == "reader":
        samples += [gzip.compress(samples[1]), properties.NESTED.encode("utf-16")]
    return samples


def main():
    if sys.argv[1:2] not in (["parser"], ["reader"], ["check"], ["typed_check"], ["higher_check"]):
        sys.exit(__doc__)
    kind = sys.argv[1]
    attempt = getattr(properties, f"try_{kind}")

    def target(data):
        if proover.node_count() > MOST_NODES:
            proover.forget_nodes()
        with_deep_stack(lambda: attempt(data))

    scratch = Path(tempfile.mkdtemp(prefix=f"fuzz-{kind}-"))
    corpus, dictionary = scratch / "corpus", scratch / "dictionary"
    corpus.mkdir()
    for number, seed in enumerate(seeds(kind)):
        (corpus / f"seed-{number}").write_bytes(seed)
    escaped = ("\\x" + word.encode().hex(" ").replace(" ", "\\x") for word in properties.WORDS)
    dictionary.write_text("\n".join(f'"{word}"' for word in escaped))
    print(f"A failing input is saved in {scratch}")
    defaults = [f"-dict={dictionary}", f"-artifact_prefix={scratch}/", "-timeout=20"]
    atheris.Setup([sys.argv[0], *defaults, *sys.argv[2:], str(corpus)], target)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
