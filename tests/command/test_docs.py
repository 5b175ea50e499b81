"""The README and the command's page say what the command does, and no link is dead."""

import re

from support import ROOT
from support.doc_examples import DocTest

from proofguard.command.arguments import HELP

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(DocTest):
    def test_the_examples_run(self):
        self.assertGreater(self.run_examples("command-line.md"), 0)
        self.assertGreater(self.run_examples("../README.md"), 0)

    def test_every_option_is_described(self):
        page = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
        missing = [option for option in re.findall(r"--[a-z-]+", HELP) if option not in page]
        self.assertEqual(missing, [])

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for name, anchor in re.findall(
                r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")
            ):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name} links to {name}")
                if anchor:
                    self.assertIn(anchor, anchors(target), page.name)

    def test_the_readme_lists_every_page(self):
        readme = PAGES[0].read_text(encoding="utf-8")
        self.assertEqual([page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme], [])
