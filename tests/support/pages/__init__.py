"""Tests of each kind of page, for any browser and width. Test modules choose which to run."""

from proofguard.report.page import proof_page
from support.browser import BrowserTest
from support.proofs import check
from support.reports import AWKWARD_NAMES, INVISIBLE_NAMES

NAMES = [*AWKWARD_NAMES, *INVISIBLE_NAMES]
SHOWN_NAMES = [*AWKWARD_NAMES, *INVISIBLE_NAMES.values()]
CELLS = """(selector) => [...document.querySelectorAll(selector)]
  .map((row) => [...row.cells].map((cell) => cell.textContent))"""
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((box) => ({ name: box.firstChild.textContent, ...box.getBoundingClientRect().toJSON() }))"""
FOCUS_SHOWS = """() => {
  const { left, top, width, height } = document.activeElement.getClientRects()[0];
  const found = document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 20));
  return document.activeElement !== document.body && document.activeElement.contains(found);
}"""
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"


class PageTest(BrowserTest):
    """No page may be wider than its window."""

    def show(self, page, address="", **options):
        super().show(page, address, **options)
        self.assertEqual(self.browser.run(OVERFLOW), 0)

    def show_check(self, case, **options):
        self.show(proof_page(check(*case, **options).record()))

    def assert_only_text(self):
        made = self.browser.run("() => [document.scripts.length, document.images.length]")
        self.assertEqual(made, [2, 0])
        self.assertNotEqual(self.browser.run("() => document.title"), "ran")
        self.assertEqual(self.browser.run(OVERFLOW), 0)

    def assert_focus_shows(self):
        self.assertTrue(self.browser.run(FOCUS_SHOWS), "the keyboard's place is lost or hidden")
