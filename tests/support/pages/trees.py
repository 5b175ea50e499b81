"""The pages on a tableau and on a proof in sequents."""

from proofguard.report.page import proof_page
from support import answers
from support.pages import BOXES, NAMES, SHOWN_NAMES, PageTest
from support.reports import deep_tableau, record, step, tableau_node, tableau_record


class TreePage(PageTest):
    def test_a_tableau_is_a_tree_with_its_open_branch_or_wrong_pair_marked(self):
        browser = self.browser
        self.show_check(answers.tableau())
        self.assertEqual(browser.texts(".twig code"), ["~ wet", "wet", "~ rain", "rain"])
        root, left, right, leaf = (box["left"] for box in browser.run(BOXES, ".twig code"))
        self.assertTrue(root < left == right < leaf)
        self.assertEqual(browser.texts(".twig.flawed"), [])
        self.show_check(answers.tableau(closes=False))
        self.assertEqual(browser.texts(".faulty-branch code"), ["~ wet", "~ rain"])
        self.assertEqual(browser.text("#tree-note"), "The open branch: ~ wet, ~ rain")
        self.show_check(answers.tableau("[t4:1,t1:1]"))
        self.assertEqual("".join(browser.texts(".twig mark.differs")), "~ wetrain")

    def test_the_keyboard_walks_a_tableau_and_the_chosen_step_follows(self):
        browser = self.browser
        self.show_check(answers.tableau("[t4:1,t1:1]"))
        browser.tab_to(".twig")
        for key, node, name in [
            ("Left", "t2:2", "t2"),
            ("Up", "t2:1", "t3"),
            ("Left", "t1:1", "t1"),
        ]:
            browser.press(f"Arrow{key}")
            self.assertEqual(browser.texts(".twig:focus small, #inspector h2"), [node, name])
            self.assert_focus_shows()
        browser.press("Enter")
        self.assert_focus_shows()
        browser.click("#rows a", "t4")
        self.assertEqual(browser.text(".twig[aria-selected=true] code"), "rain")

    def test_a_sequent_has_two_sides(self):
        browser = self.browser
        self.show_check(answers.sequents("[p & q] --> [p & r, s]"))
        wanted = ["⊢ (p & q) => q", "p & q ⊢ p & r, s", "p, q ⊢ q"]
        self.assertEqual(browser.texts(".twig code"), wanted)
        self.assertEqual(browser.texts(".twig[aria-selected=true] code"), wanted[1:2])
        self.assertEqual(browser.texts("#sequent ul"), ["p & q", "p & r\ns"])
        self.show_check(answers.sequents())
        self.assertEqual(browser.text("#inspector h2"), "s3")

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
