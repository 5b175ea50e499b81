"""The pages beside a batch's summary: one for each failure, whatever way the results came."""

import re
from urllib.parse import quote

from support.batches import BAD, GOOD, UNREADABLE, ProofsTest, verdicts

STORED = ("--json", "results.jsonl")


class Pages(ProofsTest):
    def setUp(self):
        super().setUp()
        self.write("proofs/good.s", GOOD)
        self.write("proofs/one/same.s", BAD.replace("done", "first_flaw"))
        self.write("proofs/two/same.s", BAD.replace("done", "second_flaw"))

    def pages(self, summary="summary.html"):
        """The texts of the pages, after checking that the links go both ways and are relative."""
        summary = self.folder / summary
        text = summary.read_text("utf-8")
        files = sorted(summary.parent.glob(f"{summary.stem}-pages/*.html"))
        self.assertEqual(len(set(re.findall(r"-pages/[\w.-]+\.html", text))), len(files))
        for file in files:
            self.assertIn(f'"{quote(file.parent.name)}/{file.name}"', text)
            self.assertIn(f'"../{quote(summary.name)}"', file.read_text("utf-8"))
        return [file.read_text("utf-8") for file in files]

    def assert_a_page_a_flaw(self, pages):
        flaws = sorted(re.findall(r"\w+_flaw", page)[0] for page in pages)
        self.assertEqual(flaws, ["first_flaw", "second_flaw"])
        self.assertTrue(all("~" in page and "denial" in page for page in pages))  # their steps

    def test_failures_get_pages_even_with_equal_names(self):
        self.batch("proofs", "--html", "out/a #1.html")
        (self.folder / "out").rename(self.folder / "moved")
        self.assert_a_page_a_flaw(self.pages("moved/a #1.html"))

    def test_all_and_none(self):
        self.write("proofs/odd \udcff<&>.s", UNREADABLE)
        self.batch("proofs", "--html", "summary.html", "--pages", "all")
        self.assertEqual(len(self.pages()), 4)
        self.batch("proofs", "--html", "summary.html", "--pages", "none")
        self.assertEqual(self.pages(), [])
        self.assertFalse((self.folder / "summary-pages").exists())

    def test_a_good_verdict_against_its_label_is_a_failure(self):
        self.write("index.tsv", "proof\tproblem\texpect\nproofs/good.s\t\tbad\n")
        self.batch("index.tsv", "--html", "summary.html")
        [page] = self.pages()
        self.assertIn("denial", page)

    def test_resuming_writes_the_kept_pages_and_removes_the_stale(self):
        self.batch("proofs", *STORED)
        done = self.batch("proofs", *STORED, "--resume", "--html", "proofs/summary.html")
        self.assertIn("3 results kept", done.stderr)
        self.assert_a_page_a_flaw(self.pages("proofs/summary.html"))
        mine = self.write("proofs/summary-pages/notes.txt", "mine")
        self.write("proofs/one/same.s", GOOD)
        done = self.batch("proofs", *STORED, "--resume", "--html", "proofs/summary.html")
        [page] = self.pages("proofs/summary.html")
        self.assertIn("second_flaw", page)
        self.assertEqual((len(verdicts(done.stdout)), mine.read_text()), (3, "mine"))

    def test_a_merge_writes_them_once_it_is_complete(self):
        for shard in (1, 2):
            self.batch("proofs", f"--shard={shard}/2", f"--json={shard}.jsonl")
        self.run_command("--merge", "2.jsonl", "--html", "summary.html")
        self.assertEqual(list(self.folder.glob("summary*")), [])
        self.run_command("--merge", "1.jsonl", "2.jsonl", "--html", "summary.html")
        self.assert_a_page_a_flaw(self.pages())

    def test_a_folder_that_cannot_be_made_costs_only_the_pages(self):
        self.write("summary-pages", "a file")
        done = self.batch("proofs", "--html", "summary.html")
        self.assertEqual((done.returncode, len(verdicts(done.stdout)), self.pages()), (2, 3, []))
        self.assertEqual(done.stderr.count("cannot write the pages in summary-pages"), 1)
