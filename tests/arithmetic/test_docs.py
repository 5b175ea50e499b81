"""The page on arithmetic shows what the command prints."""

from support.doc_examples import DocTest


class Docs(DocTest):
    def test_the_examples_run(self):
        self.assertEqual(self.run_examples("arithmetic.md"), 3)
