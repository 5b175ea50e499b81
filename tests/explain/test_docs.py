"""The examples of docs/explanations.md print what they show."""

from support.doc_examples import DocTest


class Docs(DocTest):
    def test_the_examples_run(self):
        self.assertGreater(self.run_examples("explanations.md"), 20)
