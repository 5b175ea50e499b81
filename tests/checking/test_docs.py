"""The examples of docs/verdicts.md."""

from support.doc_examples import DocTest


class VerdictsPageTest(DocTest):
    def test_its_examples_print_what_it_shows(self):
        self.assertGreater(self.run_examples("verdicts.md"), 10)
