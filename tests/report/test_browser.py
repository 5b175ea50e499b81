"""Each kind of page in Chromium, once. slow/test_browsers.py has every test, browser and width."""

import unittest

from support.chromium import Chromium
from support.pages import PageTest, causes, deduction, model, refutation, summary, trees
from support.reports import (
    CASES,
    FAME,
    checked,
    comparisons_record,
    model_record,
    record,
    step,
    typed_record,
)
from support.reports import deduction as deduction_of

from proofguard.report.page import proof_page

QUICK = {
    refutation.RefutationPage: [
        "opens_on",
        "keyboard",
        "compared_with",
        "types",
        "search",
        "names",
    ],
    causes.Causes: ["assumptions", "copied"],
    deduction.DeductionPage: ["boxes", "syntax_error", "unprovable"],
    trees.TreePage: ["open_branch"],
    model.ModelPage: ["value"],
    summary.SummaryPage: ["sort", "names"],
}
# For each piece of text, its colour and that of the nearest background.
COLOURS = """() => [...document.querySelectorAll("main *")]
  .filter((each) => [...each.childNodes].some((child) => child.nodeType === Node.TEXT_NODE))
  .map((each) => {
    let ground = each;
    while (getComputedStyle(ground).backgroundColor.startsWith("rgba")) ground = ground.parentNode;
    const colours = [getComputedStyle(each).color, getComputedStyle(ground).backgroundColor];
    return colours.map((colour) => colour.match(/\\d+/g).map(Number));
  })"""


def luminance(colour):
    """As WCAG 2 defines it."""
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def load_tests(loader, tests, pattern):
    suite = unittest.TestSuite(loader.loadTestsFromTestCase(InChromium))
    for kind, words in QUICK.items():
        case = type(kind.__name__, (kind,), {"driver": Chromium, "__module__": __name__})
        for word in words:
            (name,) = (name for name in loader.getTestCaseNames(case) if word in name)
            suite.addTest(case(name))
    return suite


def tearDownModule():
    PageTest.close_browsers()


class InChromium(PageTest):
    """What needs its settings or its view of the network."""

    driver = Chromium

    def test_each_outcome_has_its_own_words_and_readable_colours_in_light_and_dark(self):
        steps = [step(method, "gone", method=method) for method in ("rules", "replay", "eprover")]
        steps += [step(each, outcome=each) for each in ("flawed", "undecided", "unchecked")]
        fills = """() => [...document.querySelectorAll("body, .node")]
          .map((each) => getComputedStyle(each).backgroundColor)"""
        colours = []
        for scheme in ("light", "dark"):
            self.show(proof_page(record(steps)), scheme=scheme)
            self.assertEqual(len(set(self.browser.texts(".node span"))), 7)
            self.assertGreaterEqual(min(map(contrast, self.browser.run(COLOURS))), 4.5)
            colours += self.browser.run(fills)
        self.assertEqual(len(set(colours)), 16)
        self.browser.click("#next-trouble")
        self.assertEqual(self.browser.text("#inspector h2"), "undecided")
        self.browser.run("() => document.getElementById('kind').focus()")
        self.browser.press("ArrowDown")
        self.assertEqual(self.browser.texts("#rows a"), ["✗ flawed"])

    def test_marks_models_and_boxes_are_readable_in_light_and_dark(self):
        fitch = deduction_of(CASES.replace("[∨I1 4]", "[∨I2 4]")).record()
        for made in (comparisons_record(), typed_record(), model_record(), fitch):
            for scheme in ("light", "dark"):
                self.show(proof_page(made), scheme=scheme)
                self.assertGreaterEqual(min(map(contrast, self.browser.run(COLOURS))), 4.5)

    def test_the_verdict_and_the_flaw_need_no_script(self):
        self.show(proof_page(checked(FAME)), scripts=False)
        self.assertEqual(self.browser.text("#flaw"), "✗ swap ?[Y]: ![X]: admires(X,Y)")
        self.assertEqual(self.browser.texts("#explorer"), [])

    def test_a_page_loads_nothing_else(self):
        self.show(proof_page(checked(FAME)))
        self.assertEqual(len(self.browser.seen("Network.requestWillBeSent")), 1)
