"""The pages on a tableau and on a proof in sequents."""

from proofguard.report.page import proof_page
from support.pages import NAMES, SHOWN_NAMES, PageTest
from support.reports import deep_tableau, record, step, tableau_node, tableau_record


class TreePage(PageTest):
    def test_a_very_deep_tableau_opens_on_its_fault_and_names_the_distant_partner(self):
        browser = self.browser
        self.show(proof_page(deep_tableau(20_000)))
        self.assertEqual(browser.text("#tree-note"), "The pair: p19999 at t19999:1, and p0 at t0:1")
        self.assertEqual(browser.text("#tree-range"), "19,901–20,000 of 20,000 nodes")
        browser.tab_to(".twig")
        self.assertIn("depth 19,999", browser.text(".twig:focus"))
        self.assert_focus_shows()
        browser.press("Home")
        self.assertEqual(browser.text(".twig:focus code"), "p0")

    def test_names_stay_text(self):
        steps = [step(name, outcome="flawed") for name in NAMES]
        nodes = [{**tableau_node(n, n, None, n, n), "step": n, "lemma": n} for n in NAMES]
        self.show(proof_page(tableau_record(nodes, steps)))
        for selector in (".twig code", ".twig small"):
            self.assertEqual(self.browser.texts(selector), SHOWN_NAMES)
        self.assert_only_text()
        sequents = [{"step": name, "left": [name], "right": [name]} for name in NAMES]
        self.show(proof_page(record(steps, structure={"kind": "sequents", "sequents": sequents})))
        self.assertEqual(
            self.browser.texts(".twig code"), [f"{n} ⊢ {n}" for n in SHOWN_NAMES[::-1]]
        )
        self.assertEqual(self.browser.texts("#sequent code"), SHOWN_NAMES[:1] * 2)
        self.assert_only_text()
