"""The examples of docs/types.md."""

from support.doc_examples import DocTest


class TypesPageTest(DocTest):
    def test_its_examples_print_what_it_shows(self):
        self.assertGreater(self.run_examples("types.md"), 0)
