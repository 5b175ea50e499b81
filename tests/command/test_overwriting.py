"""No export or report replaces a user's proof, however it was saved."""

import bz2
import gzip
import lzma

from support import FolderTest
from support.batches import GOOD

from proofguard.report.exports import Exports
from proofguard.report.files import Writer
from proofguard.request import EXPORTS

STAMPED = "".join(f"0.01/0.02\t{line}\n" for line in GOOD.splitlines())
FITCH = "PROOF\npremises: p\ngoal: p\n1. p [premise]\nEND\n"
SAVED = {
    "gzip": gzip.compress(GOOD.encode()),
    "xz": lzma.compress(GOOD.encode()),
    "bzip2": bz2.compress(GOOD.encode()),
    "gzip, cut short": gzip.compress(GOOD.encode())[:-20],
    "UTF-16": GOOD.encode("utf-16"),
    "UTF-16 with no mark": GOOD.encode("utf-16-be"),
    "UTF-8 with a mark": GOOD.splitlines()[0].encode("utf-8-sig"),
    "time stamps": STAMPED.encode(),
    "all at once": gzip.compress(STAMPED.replace("\n", "\r\n").encode("utf-16")),
    "after a long log": ("% searching\n" * 20_000 + GOOD).encode(),
    "after a comment": b"/* mine */ fof(absurd, axiom, $false).",
    "natural deduction": FITCH.encode("utf-16"),
}


class Overwriting(FolderTest):
    def export(self, kind, path):
        exports = Exports({kind: str(path)}, Writer([]))
        exports.remove_stale()
        exports.write({kind: "fof(new, axiom, p).\n"}, "VerifiedGood")
        return exports.notes

    def test_a_proof_is_left_alone(self):
        for how, content in SAVED.items():
            for kind in EXPORTS:
                with self.subTest(how=how, kind=kind):
                    path = self.write("mine.s", content)
                    [note] = self.export(kind, path)
                    self.assertIn("left alone", note)
                    self.assertEqual(path.read_bytes(), content)

    def test_an_export_that_its_owner_has_packed_is_no_longer_ours(self):
        path = self.folder / "kept.s.gz"
        self.export("trim", path)
        content = gzip.compress(path.read_bytes())
        path.write_bytes(content)
        self.assertTrue(self.export("trim", path))
        self.assertEqual(path.read_bytes(), content)

    def test_other_text_is_replaced(self):
        for content in (b"", b"scratch\n", gzip.compress(b"scratch\n")):
            path = self.write("old", content)
            self.assertEqual(self.export("trim", path), [])
            self.assertIn("fof(new", path.read_text())
