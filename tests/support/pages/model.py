"""The page on a checked model."""

from proofguard.report.page import proof_page
from support.pages import CELLS, NAMES, SHOWN_NAMES, PageTest
from support.reports import model_record, table


class ModelPage(PageTest):
    def test_it_shows_each_formulas_value_the_failing_instance_and_the_tables(self):
        browser = self.browser
        self.show(proof_page(model_record()))
        self.assertIn("The model has a flaw", browser.text("h1"))
        self.assertEqual(browser.texts("#rows .toolbar b"), ["inverse", "unit", "goal"])
        values = ["✗ false, must be true", "✓ true", "✓ false"]
        self.assertEqual(browser.texts("#rows .chip"), values)
        self.assertEqual(browser.texts(".instance"), ["It is false for X = a."])
        product = [["mul", "e", "a"], ["e", "e", "a"], ["a", "a", "?"]]
        self.assertEqual(browser.run(CELLS, "#model tr")[1:4], product)
        self.assertRegex(browser.text("#model"), r"(?s)\$i = \{e, a\}.*left open.*1,234 more")
        self.show(proof_page(model_record(good=True)))
        self.assertRegex(browser.text("#established"), "^CounterSatisfiable")
        self.assertEqual(browser.texts("#flaw, .instance"), [])

    def test_a_large_one_is_searched_and_unfolded_by_keyboard(self):
        browser, large = self.browser, model_record([f"e{n}" for n in range(100)])
        formulas = large["model"]["formulas"]
        formulas += [{**formulas[0], "name": f"more{n}"} for n in range(100)]
        self.show(proof_page(large))
        self.assertEqual(browser.text("#range"), "1–25 of 103 formulas")
        browser.press("/")
        browser.type("~odd")
        self.assertEqual(browser.texts("#rows .toolbar b"), ["goal"])
        browser.tab_to("#model table .expander")
        browser.press("Enter")
        self.assertIn(["inv(e99)", "e0"], browser.run(CELLS, "#model tr"))
        browser.click("#flaw a")
        self.assertEqual(browser.text("#rows :focus .toolbar b"), "inverse")

    def test_names_stay_text(self):
        hostile = model_record(NAMES)
        model, texts = hostile["model"], ("name", "role", "formula", "file")
        model["formulas"] = [
            {**model["formulas"][1], **dict.fromkeys(texts, n), "failing_instance": {n: n}}
            for n in NAMES
        ]
        model["predicates"] = [table(n, {(n,): True}, type=n) for n in NAMES]
        self.show(proof_page(hostile))
        for selector in ("#rows .toolbar b", "#rows pre"):
            self.assertEqual(self.browser.texts(selector), SHOWN_NAMES)
        self.assertEqual(self.browser.texts(".type"), [f"{n}: {n}" for n in SHOWN_NAMES])
        self.assertIn(", ".join(SHOWN_NAMES), self.browser.text("#sorts"))
        self.assert_only_text()
