"""No part of a problem is dropped while it is unpacked, or freed of its prose."""

import bz2
import gzip
import lzma
import os
import tempfile
import unittest
from random import Random
from unittest import mock

import support  # noqa: F401 (puts the checkout on the path)

from proofguard.reading import files, prose
from proover import InputError

PACKERS = (gzip.compress, bz2.compress, lambda data: lzma.compress(data, preset=0))
HEAD, TAIL = b"fof(a, conjecture, p).\n", b"fof(b, conjecture, q).\n"


class Unpacking(unittest.TestCase):
    def test_every_stream_counts(self):
        for pack in PACKERS:
            for padding in (0, 4, 70_000):
                data = pack(HEAD) + bytes(padding) + pack(b"") + pack(TAIL) + bytes(padding)
                self.assertEqual(files.decode(data, "f"), (HEAD + TAIL).decode())

    def test_streams_that_are_longer_than_a_piece(self):
        noise = bytes(Random(1).choices(b"abcdefghijklmnop\0", k=200_000))
        for pack in PACKERS:
            for text in (b"ab" + noise, b"a" * (1 << 17), b"a" * 300_001):
                self.assertTrue(
                    files.decode(pack(text) + pack(TAIL), "f") == (text + TAIL).decode()
                )

    def test_a_tail_that_is_no_whole_stream_is_refused(self):
        for pack in PACKERS:
            second = pack(TAIL)
            damaged = second[:20] + bytes(each ^ 255 for each in second[20:])
            for tail in (TAIL, b"\n", second[:1], second[:-1], damaged, b"\0" + TAIL):
                with self.subTest(tail), self.assertRaisesRegex(InputError, "cannot unpack f"):
                    files.decode(pack(HEAD) + tail, "f")


class Timestamps(unittest.TestCase):
    LONE = "fof(c, conjecture, p\n1.0/2.0 \n).\n"
    FORGIVEN = LONE.replace("1.0/2.0", " " * 7)

    def test_a_problem_that_is_stamped_throughout_loses_them(self):
        for tail in ("", "\n \t\n", "EOF\n", "0.2/0.2\tEOF\n", "\x1a"):
            kept = files.plain(f"0.1/0.1 a\n\n0.1/0.1\n0.2/0.2\tb\n{tail}", is_problem=True)
            self.assertEqual(kept.split(), ["a", "b"])

    def test_one_line_without_keeps_them_all(self):
        for line in ("p", "  p", ")", "EOF p", "1.0/2.0p", " 1.0/2.0 p"):
            for text in (f"{line}\n0.1/0.1 a\n", f"0.1/0.1 a\n{line}\n0.1/0.1 b\n"):
                self.assertEqual(files.plain(text, is_problem=True), text)
                self.assertNotIn("0.1", files.plain(text))

    def test_in_any_encoding(self):
        for encoding, mark in (("ascii", ""), ("utf-16", ""), ("latin-1", "% \xe9 \n")):
            data = (self.LONE + mark).encode(encoding)
            self.assertEqual(files.decode(data, "f", True), self.LONE + mark)
            self.assertEqual(files.decode(data, "f"), self.FORGIVEN + mark)

    def test_from_a_file_and_from_standard_input(self):
        with tempfile.TemporaryDirectory() as folder:
            with open(name := os.path.join(folder, "f"), "w") as file:
                file.write(self.LONE)
            self.assertEqual(files.read_text(name, is_problem=True), self.LONE)
            self.assertEqual(files.read_text(name), self.FORGIVEN)
        with mock.patch.object(files, "_read_all", return_value=self.LONE.encode()):
            self.assertEqual(files.read_text("-", streams=True, is_problem=True), self.LONE)


class Prose(unittest.TestCase):
    def test_a_line_that_starts_with_the_choice_binder_is_no_comment(self):
        for binder in ("#[X:$i]", "# [X:$i]", "#/**/[X:$i]"):
            statement = f"tff(a, axiom,\n~~~ p\n{binder}: q(X)).\n"
            self.assertEqual(prose.strip(f"{statement}That is all", "f", []), statement)

    def test_other_lines_that_start_so_are(self):
        kept = prose.strip("# Axioms [1]\nHere it is\nfof(a, axiom, p).\nThe end\n#", "f", [])
        self.assertEqual(kept, "# Axioms [1]\n\nfof(a, axiom, p).\n\n#")
