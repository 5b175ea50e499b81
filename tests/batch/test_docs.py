"""The examples in the pages on batches, competitions and Python do what the pages show."""

from support.doc_examples import DocTest


class Pages(DocTest):
    def test_batches(self):
        self.assertGreater(self.run_examples("batches.md"), 10)

    def test_competitions(self):
        self.assertGreater(self.run_examples("competitions.md"), 5)

    def test_python(self):
        self.assertGreater(self.run_examples("python.md"), 10)
