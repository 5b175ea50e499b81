"""What the pages say of real checks: that it is true, shows the cause, and can be found."""

from proofguard.report.page import proof_page
from support import ROOT, cases
from support.pages import CELLS, PageTest
from support.proofs import beside, given, introduced, skolemization, step, unannotated
from support.reports import CASES, deduction, record
from support.reports import step as made_up

IS_IN_WINDOW = """(selector) => {
  const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}"""
COPIED = [
    "a != b",
    "f(X, g(a)) != 'two words'(b) | ~p(X)",
    "! [X,Y] : (r(X,Y) => ? [Z,W] : Z != W)",
    "~(p(a)) & ((q))",
    "'q' | f(a,a) = a | p(b)",
    "~ (a = b | q)",
]


class Causes(PageTest):
    def show_monoid(self):
        problem, model = (
            (ROOT / name).read_text() for name in ("Problems/monoid.p", "Proofs/monoid.s")
        )
        wrong = model.replace('times("a","a") = "a"', 'times("a","a") = "b"')
        self.show_check((problem, wrong), claim="model")

    def test_a_parent_is_shown_with_the_assumptions_under_which_it_is_true(self):
        browser = self.browser
        self.show_check(cases.wrong_discharge())
        self.assertIn(["late", "false"], browser.run(CELLS, "#countermodel tr"))
        shown = ["true s1: late, assuming bus", "false s2: (rain => late)"]
        self.assertEqual([" ".join(each.split()) for each in browser.texts("#readings li")], shown)
        self.assertRegex(browser.text("#meaning"), "^As read here, the parent is true")
        self.assertEqual(browser.text("#parents li"), "✓ s1 late, assuming bus")
        self.assertEqual(browser.texts("#discharged code"), ["bus"])

    def test_the_open_case_is_named_and_marked_and_the_closed_ones_are_not(self):
        browser = self.browser
        for case, flawed, text in [
            (cases.traffic_light(), "light", "amber"),
            (cases.traffic_light("if_amber"), "if_amber", "amber"),
            (cases.two_subgoals(), "c", "q"),
            (cases.two_subgoals("second"), "not_second", "~ q"),
        ]:
            self.show_check(case)
            self.assertEqual(browser.texts(".node.flawed b"), [flawed])
            self.assertTrue(browser.text("#reason").endswith(f" {text}"))
            self.assertEqual("".join(browser.texts("#formula mark")), text)
            self.assertEqual(browser.texts("#compared h3, #compared pre"), ["The open case", text])
        self.assertEqual(browser.texts("#discharged"), [])  # negating a subgoal proves nothing

    def test_a_free_variable_and_a_faulty_annotation_are_shown(self):
        browser = self.browser
        self.show_check(beside(step("s", "![X]: p(X) => q(X)", "a"), a="q(b)"), profile="strict")
        self.assertEqual(browser.text("#formula"), "(![X]: p(X) => q(X))")
        self.assertEqual(browser.texts("#formula mark"), ["X"])
        self.assertRegex(browser.text("#free"), "^X is free")
        self.show_check(
            beside(skolemization("s", "p(k)", "a", "Y", "k"), a="?[X]: p(X)"), profile="strict"
        )
        self.assertIn("skolemize(Y, k)", browser.text("#annotation"))

    def test_the_other_step_that_introduces_a_symbol_is_named(self):
        problem, leaves = given(a="?[X]: p(X)", b="?[X]: ~ p(X)")
        for steps in (
            unannotated("one", "p(k)", "a") + unannotated("two", "~ p(k)", "b"),
            introduced("one", "k <=> $true") + introduced("two", "k <=> $false"),
        ):
            self.show_check((problem, leaves + steps + step("f", "$false", "one", "two")))
            names = self.browser.texts("#inspector h2, #compared a")
            self.assertEqual(sorted(name.split()[-1] for name in names), ["one", "two"])
            self.assertRegex(self.browser.text("#reason"), r"step \w+ \(line \d\) brings in k too")

    def test_a_sort_that_is_not_written_is_shown(self):
        types = "tff(t, type, hue: $tType). tff(r, type, red: hue). tff(g, type, green: hue).\n"
        axiom = "tff(a, axiom, ![X,Y]: X = Y).\n"
        steps = step("s", "red = green", "a").replace("fof", "tff") + step("f", "$false", "s")
        self.show_check((types + axiom, axiom + steps))
        self.assertEqual(self.browser.texts("#readings code")[0], "![X:$i]: ![Y:$i]: (X = Y)")

    def test_a_models_header_shows_the_formula_that_it_names_and_what_that_reads(self):
        browser = self.browser
        self.show_monoid()
        self.assertRegex(browser.text("#reason"), '^the axiom idempotence .* X = "a"$')
        self.assertEqual(browser.text("#flaw"), "✗ idempotence ![X]: (times(X,X) = X)")
        self.assertEqual(browser.texts(".reads")[0], 'Because times("a","a") = "b"')
        self.assertEqual(browser.texts("#model .decisive"), ['"b"'])
        self.assertEqual(browser.text(".key"), "The marked entries make idempotence fail.")

    def test_the_search_covers_a_models_tables(self):
        browser = self.browser
        self.show_monoid()
        browser.search('times("b", "e")')
        self.assertEqual(browser.run(CELLS, "#found tr"), [['times("b","e")', '"b"']])
        self.assertEqual(
            (browser.text("#matches"), len(browser.texts(".found"))), ("1 entry found", 2)
        )

    def test_what_is_copied_from_a_proof_is_found(self):
        browser = self.browser
        self.show_check(given(**{f"s{n}": text for n, text in enumerate([*COPIED, "a = b"])}))
        for number, text in enumerate(COPIED):
            browser.search(text)
            found = [each.split()[-1] for each in browser.texts("#rows a")]
            self.assertEqual(found, [f"s{number}", *["s5"] * (number == 0)], text)
        for text, rows in [("p(b,", 0), ("f(a)", 0), ("!= W", 1), ("g(a)) != 'two", 1)]:
            browser.search(text)
            self.assertEqual(len(browser.texts("#rows a")), rows, text)

    def test_a_match_far_into_a_long_formula_is_revealed(self):
        browser, long = self.browser, "p | " * 5_000 + "needle" + " | q" * 5_000
        self.show(proof_page(record([made_up("long", formula=long), made_up("end", "long")])))
        browser.search("needle")
        browser.press("Enter")
        self.assertEqual(browser.texts("#formula mark"), ["needle"])
        self.assertTrue(browser.run(IS_IN_WINDOW, "#formula mark"))
        for _ in range(2):
            browser.click("#formula .expander")
        self.assertEqual(browser.text("#formula"), long)

    def test_a_link_far_down_the_panel_brings_its_step_into_view(self):
        long = "p | " * 290
        steps = [made_up(f"s{n}", formula=long) for n in range(12)]
        steps += [made_up(name, *[s["name"] for s in steps], formula=long) for name in "ab"]
        steps[-1]["parents"].insert(11, "a")
        self.show(proof_page(record(steps)))
        self.browser.click("#parents a", "a")
        self.assertEqual(self.browser.text("#inspector h2"), "a")
        self.assertTrue(self.browser.run(IS_IN_WINDOW, "#inspector h2"))

    def test_choosing_adds_nothing_to_the_history(self):
        browser = self.browser
        for show, links in [
            (lambda: self.show_check(cases.wrong_discharge()), ("#parents a", ".node", "#flaw a")),
            (self.show_monoid, ("#flaw a", "#others a")),
            (
                lambda: self.show(proof_page(deduction(CASES.replace("I1", "I2")).record())),
                ("#line-2 .line", "#flaw a"),
            ),
        ]:
            show()
            # The history's length stops growing at a limit; this event comes with each new entry.
            browser.run("() => { history.pushState = null; onpopstate = () => (window.moved = 1) }")
            hashes = set()
            for link in links:
                browser.click(link)
                hashes.add(browser.run("() => location.hash"))
            self.assertEqual(len(hashes), len(links))
            self.assertFalse(browser.run("() => 'moved' in window"))
