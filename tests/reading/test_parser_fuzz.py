"""Seeded fuzzing of the TPTP parser, the file reader and a whole check. See fuzz_parser.py."""

import gzip
import random
import re
import unittest

from support import parser_properties as properties

import proover
from proofguard.notation import show
from proover import EQ, FUN, NOT, PRED, VAR, make

NAMES = ("p", "f", "aB_1", "'A b'", "'it\\'s'", "'$true'", "'1'", "'%'", "'/*'", "$sum", "$$own")
VALUES = ("1", "-2/3", "1.5e3", '"a b"', '""')
CONNECTIVES = ("&", "|", "=>", "<=", "<=>", "<~>", "~|", "~&")


def random_term(rng, bound, depth):
    if bound and rng.random() < 0.4:
        return make(VAR, rng.randrange(bound))
    if not depth or rng.random() < 0.3:
        return make(FUN, rng.choice(NAMES + VALUES))
    return make(FUN, rng.choice(NAMES), random_terms(rng, bound, depth - 1, rng.randint(1, 3)))


def random_terms(rng, bound, depth, count):
    return tuple(random_term(rng, bound, depth) for _ in range(count))


def random_formula(rng, bound, depth):
    kind = rng.choice((*CONNECTIVES, *"~~!!??") if depth else (PRED, PRED, EQ, "truth"))
    if kind == "truth":
        return rng.choice((proover.TRUE, proover.FALSE))
    if kind == PRED:
        return make(PRED, rng.choice(NAMES), random_terms(rng, bound, 2, rng.randint(0, 2)))
    if kind == EQ:
        return make(EQ, None, random_terms(rng, bound, 2, 2))
    count = 1 if kind in (NOT, "!", "?") else rng.randint(2, 4) if kind in "&|" else 2
    inner = bound + (kind in "!?")
    parts = [random_formula(rng, inner, rng.randrange(depth)) for _ in range(count)]
    return make(kind, None, tuple(parts))


def mutated(rng, text):
    pieces = re.findall(r"\w+|\s+|.", text)
    for _ in range(rng.randint(1, 3)):
        place, other = rng.randrange(len(pieces)), rng.randrange(len(pieces))
        words = [rng.choice(properties.WORDS)], [], pieces[other : other + rng.randint(1, 9)]
        pieces[place : place + rng.choice((0, 1, 1, 4))] = rng.choice(words)
    return "".join(pieces).encode()


class Fuzz(unittest.TestCase):
    def fuzz(self, attempt, rounds, pack=lambda rng, data: data, samples=properties.SAMPLES):
        """Both readable and unreadable inputs must come up, or little was tested."""
        rng = random.Random(8)
        readable = 0
        for _ in range(rounds):
            data = pack(rng, mutated(rng, rng.choice(samples)))
            with self.subTest(data=data):
                readable += attempt(data)
        self.assertTrue(rounds / 50 < readable < rounds * 0.9, readable)

    def test_printing_and_parsing_again_gives_the_same_formula(self):
        rng = random.Random(8)
        for _ in range(1000):
            formula = random_formula(rng, 0, 6)
            self.assertIs(properties.reparsed(formula), formula, show(formula))

    def test_every_form_survives_printing(self):
        self.assertTrue(properties.try_parser(properties.EVERY_FORM.encode()))

    def test_parser(self):
        self.fuzz(properties.try_parser, 3000)

    def test_typed_parser(self):
        self.fuzz(properties.try_parser, 1000, samples=properties.TYPED_SAMPLES)

    def test_reader(self):
        self.fuzz(properties.try_reader, 1500)

    def test_reader_on_damaged_bytes(self):
        def pack(rng, data):
            encodings = (data, gzip.compress(data, mtime=0), data.decode().encode("utf-16"))
            packed = bytearray(rng.choice(encodings))
            packed[rng.randrange(rng.choice((12, len(packed))))] = rng.randrange(256)
            return bytes(packed)

        self.fuzz(properties.try_reader, 1000, pack)

    def test_whole_check_never_accepts_a_non_theorem(self):
        self.fuzz(properties.try_check, 1000)

    def test_typed_check_never_accepts_a_non_theorem(self):
        for sample in properties.TYPED_SAMPLES:
            self.assertTrue(properties.try_typed_check(sample.encode()), sample)
        self.fuzz(properties.try_typed_check, 250, samples=properties.TYPED_SAMPLES)
