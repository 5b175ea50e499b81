"""The pages on a derivation, a saturation and a higher-order proof."""

from proofguard.report.page import proof_page
from support import answers
from support.pages import CELLS, NAMES, SHOWN_NAMES, PageTest
from support.proofs import check


class Claims(PageTest):
    def test_a_derivation_says_what_it_establishes(self):
        browser = self.browser
        self.show_check(answers.derivation("p"), claim="derivation")
        self.assertIn("The derivation is correct", browser.text("h1"))
        self.assertIn("nothing about the problem", browser.text("#established"))
        browser.click(".node", "q")
        self.assertEqual(browser.texts(".remark"), [])
        self.show_check(answers.derivation("q"), claim="derivation")
        self.assertRegex(browser.text("#established"), "^Theorem")

    def test_a_saturation_says_that_the_model_is_ours(self):
        browser = self.browser
        self.show_check(answers.saturation("p(a)", "~ p(b)"), claim="model")
        self.assertNotIn("correct", browser.text("h1"))
        wanted = "is ours.* and the 2 printed clauses. The set was not checked to be saturated"
        self.assertRegex(browser.text("#ours"), wanted)
        self.assertEqual(browser.text("#model h2"), "Our model")
        browser.press("/")
        browser.type("= true")
        self.assertEqual(browser.text("#matches"), "1 entry found")

    def test_a_saturations_names_stay_text(self):
        record = check(*answers.saturation("p(a)"), claim="model").record()
        record["model"]["saturation"].update(flipped=NAMES[:3], satisfied=False)
        self.show(proof_page(record))
        for text in (*SHOWN_NAMES[:3], "the problem alone"):
            self.assertIn(text, self.browser.text("#ours"))
        self.assert_only_text()

    def test_a_higher_order_countermodel_has_a_table_for_each_function(self):
        browser = self.browser
        self.show_check(answers.higher_order(), seconds=10)
        rows = browser.run(CELLS, "#countermodel tr")
        self.assertEqual(rows[:2], [["f", "0", "1"], ["", "1", "0"]])
        self.assertIn(["h({0 -> 1, 1 -> 0})", "true"], rows)
        self.assertEqual(len(browser.texts(".decisive")), 1)
        browser.tab_to("#obligation summary")
        browser.press("Enter")
        self.assertIn("thf(step, conjecture,", browser.text("#obligation pre"))
        browser.search("(f @ (f @ X)) = X")
        self.assertEqual(browser.texts("#rows a"), ["✓ a"])
