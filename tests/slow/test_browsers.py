"""Each kind of page in Chromium and in Firefox, on a desk and on a phone."""

import unittest
from itertools import product

from support.chromium import Chromium
from support.firefox import Firefox
from support.pages import PageTest, causes, claims, deduction, model, refutation, summary, trees

KINDS = refutation.RefutationPage, deduction.DeductionPage, model.ModelPage, summary.SummaryPage
KINDS += causes.Causes, trees.TreePage, claims.Claims


def load_tests(loader, tests, pattern):
    suite = unittest.TestSuite()
    for driver, width, kind in product((Chromium, Firefox), (1280, 400), KINDS):
        settings = {"driver": driver, "width": width, "__module__": __name__}
        case = type(f"{kind.__name__}In{driver.__name__}At{width}", (kind,), settings)
        suite.addTests(loader.loadTestsFromTestCase(case))
    return suite


def tearDownModule():
    PageTest.close_browsers()
