"""The page on a TSTP proof."""

import random

from proofguard.report.page import proof_page
from proofguard.result.outcome import GOOD, TIMEOUT, UNREADABLE
from support.pages import BOXES, CELLS, SHOWN_NAMES, PageTest
from support.reports import (
    FAME,
    as_stored_by_2_0,
    checked,
    compared,
    comparisons_record,
    countermodel,
    hostile_record,
    record,
    step,
    table,
    typed_record,
)

# The tops of each negation sign and of what it negates.
NEGATIONS = """(selector) => {
  const walker = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
  const signs = [];
  while (walker.nextNode()) {
    [...walker.currentNode.data].forEach((sign, place) => {
      const range = new Range();
      range.setStart(walker.currentNode, place);
      range.setEnd(walker.currentNode, place + 1);
      if (sign !== " ") signs.push([sign, [...range.getClientRects()].at(-1).top]);
    });
  }
  return signs.flatMap(([sign, top], place) => (sign === "~" ? [[top, signs[place + 1][1]]] : []));
}"""


class RefutationPage(PageTest):
    def chosen(self):
        name = self.browser.text("#inspector h2")
        self.assertEqual(self.browser.texts(".node[aria-current] b"), [name])
        return name

    def assert_in_view(self, selector=".node[aria-current]"):
        room, *nodes = self.browser.run(BOXES, f"#viewport, {selector}")
        self.assertTrue(nodes)
        for node in nodes:
            self.assertTrue(room["left"] <= node["left"] and node["right"] <= room["right"])
            self.assertTrue(room["top"] <= node["top"] and node["bottom"] <= room["bottom"])

    def test_it_opens_on_the_flaw(self):
        browser, found = self.browser, checked(FAME)
        self.show(proof_page(found))
        self.assertIn("VerifiedBad", browser.text("main > :first-child h1"))
        self.assertEqual(browser.text("#reason"), found["reason"])
        self.assertEqual(self.chosen(), "swap")
        self.assertEqual(browser.text("#formula"), "?[Y]: ![X]: admires(X,Y)")
        self.assertEqual(browser.text("#parents li"), "✓ admiration ![X]: ?[Y]: admires(X,Y)")
        # The table on the screen must itself refute the step.
        head, *rows = browser.run(CELLS, "#countermodel tr")
        admires = [[cell == "true" for cell in row[1:]] for row in rows]
        self.assertEqual(head, ["admires", "0", "1"])
        self.assertTrue(all(map(any, admires)) and not any(map(all, zip(*admires))), admires)
        browser.click("#obligation summary")
        self.assertIn("fof(step, conjecture, ?[Y]", browser.text("#obligation pre"))

    def test_a_step_is_chosen_in_the_graph_the_inspector_the_list_or_the_address(self):
        browser = self.browser
        self.show(proof_page(checked("--all", FAME)), "#step-3")
        self.assertEqual(self.chosen(), "goal")
        browser.click(".node", "star")
        self.assertEqual((self.chosen(), browser.text("#formula")), ("star", "famous(sk)"))
        self.assertEqual(browser.texts("#parents a"), ["✓ idol", "✓ fame"])
        self.assertEqual(browser.texts("#countermodel"), [])
        browser.click("#parents a", "idol")
        self.assertEqual(self.chosen(), "idol")
        browser.click("#rows a", "nobody")
        self.assertEqual(self.chosen(), "nobody")
        self.assertEqual(browser.run("() => location.hash"), "#step-5")
        browser.click("#flaw a")
        self.assertEqual(self.chosen(), "swap")

    def test_the_keyboard_walks_the_graph_and_reaches_the_rest(self):
        browser = self.browser
        self.show(proof_page(checked(FAME)))
        browser.tab_to(".node")
        walk = [("Up", "admiration"), ("Down", "swap"), ("Down", "idol"), ("Right", "fame")]
        for key, name in [*walk, ("Left", "idol")]:
            browser.press(f"Arrow{key}")
            self.assertEqual((self.chosen(), browser.text(".node:focus b")), (name, name))
        browser.tab_to("#parents a")
        browser.press("Enter")
        self.assertEqual(self.chosen(), "swap")
        browser.press("/")
        browser.type("star")
        browser.press("Enter")
        self.assertEqual(self.chosen(), "star")
        self.assert_focus_shows()

    def test_names_stay_text(self):
        self.show(proof_page(hostile_record()))
        for name in SHOWN_NAMES:
            self.assertEqual((self.chosen(), self.browser.text("#formula")), (name, name))
            self.assertEqual(self.browser.run(CELLS, "#countermodel tr"), [[name, "0"]])
            self.assertEqual(self.browser.texts("#compared pre, #annotation"), [name, name])
            self.assertIn(f"{name}: {name}, assuming {name}", self.browser.text("#readings"))
            self.browser.click("#next-trouble")
        self.assertEqual(self.browser.texts("#notes p"), SHOWN_NAMES)
        self.assert_only_text()

    def test_duplicates_cycles_and_missing_parents_are_drawn(self):
        twin = step("a", outcome="flawed", formula="twin")
        self.show(proof_page(record([step("a", "b"), step("b", "a", "b", "gone"), twin])))
        self.assertEqual(self.browser.text("#formula"), "twin")
        self.assertEqual(sorted(self.browser.texts(".node b")), ["a", "a", "b", "gone"])
        self.assertEqual([len(self.browser.texts(each)) for each in (".edge", ".backward")], [4, 2])
        self.browser.click(".node", "gone")
        self.assertIn("No step has this name", self.browser.text("#message"))
        self.assertEqual(self.browser.texts("#children a"), ["✓ b"])

    def test_parents_stand_above_their_children_and_no_boxes_overlap(self):
        draw = random.Random(1)
        cited = {f"s{n}": [f"s{draw.randrange(n)}" for _ in range(n and n % 4)] for n in range(40)}
        steps = [step(name, *parents) for name, parents in cited.items()]
        draw.shuffle(steps)
        self.show(proof_page(record(steps)))
        boxes = {box["name"]: box for box in self.browser.run(BOXES, ".node")}
        for name, box in boxes.items():
            self.assertTrue(all(boxes[parent]["bottom"] < box["top"] for parent in cited[name]))
            row = [other for other in boxes.values() if other["top"] == box["top"]]
            self.assertEqual([o for o in row if box["left"] <= o["left"] <= box["right"]], [box])
        self.browser.click("#fit")
        self.assert_in_view(".node")

    def test_ten_thousand_steps_are_shown_a_neighbourhood_at_a_time(self):
        browser = self.browser
        steps = [step("s0"), *(step(f"s{n}", f"s{n - 1}", "s0") for n in range(1, 9_999))]
        steps[5_000]["outcome"] = "flawed"
        steps.append(step("all", *(each["name"] for each in steps), formula="p | " * 9_999))
        self.show(proof_page(record(steps)))
        self.assertEqual(self.chosen(), "s5000")
        self.assert_in_view()
        self.assertEqual(browser.text("#extent"), "nearest 40 of 10,000 steps")
        self.assertLessEqual({"s4998", "s5002", "s0", "all"}, set(browser.texts(".node b")))
        self.assertRegex(browser.text(".beyond"), r"\+9,9\d\d parents")
        self.assertLess(browser.run("() => document.querySelectorAll('*').length"), 1_000)
        browser.click("#more")
        self.assertEqual(len(browser.texts(".node")), 80)
        browser.search("s77")
        browser.press("Enter")
        self.assertEqual((self.chosen(), browser.text("#range")), ("s77", "1–25 of 111 steps"))
        self.assert_in_view()
        browser.click("#children a", "all")
        self.assertEqual(len(browser.texts("#parents li")), 12)
        browser.click("#parents .expander")
        self.assertEqual(len(browser.texts("#parents li")), 60)
        browser.click("#formula .expander")
        self.assertEqual(browser.text("#formula"), "p | " * 9_999)

    def test_a_record_without_steps_has_its_verdict_and_no_graph(self):
        for exit_code, reason, meaning in [(TIMEOUT, None, "ran out"), (UNREADABLE, "<x>", "read")]:
            self.show(proof_page(record(exit_code=exit_code, reason=reason)))
            self.assertIn(meaning, self.browser.text("h1"))
            self.assertEqual(self.browser.text("#reason, #explorer"), reason or "")

    def test_a_step_stands_beside_what_it_was_compared_with(self):
        browser = self.browser
        self.show(proof_page(comparisons_record()))
        self.assertIn("the problem's formula order (kin.p:4)", browser.text("#compared h3"))
        self.assertEqual(browser.texts("#inspector mark"), ["A", "B", "Y", "X"])
        browser.click("#next-trouble")
        self.assertEqual(browser.texts("#compared pre"), ["![X]: older(sk(X),X)"])
        self.assertEqual(browser.texts("#inspector mark"), ["(X)"])
        self.assertEqual(browser.text("#missing"), "The Skolem term lacks X.")
        self.assertEqual(browser.text("#parents li"), "§ parent ![X]: ?[Y]: older(Y,X)")
        browser.click("#next-trouble")
        self.assertEqual(browser.texts("#inspector mark"), ["|", "&"])
        self.assertIn("does not cite it", browser.text(".remark"))
        browser.click("#compared a")
        self.assertEqual(self.chosen(), "first")
        browser.click("#conclusion")
        self.assertIn("rules cn, rw, rw · size 7", browser.text("#about"))
        self.assertEqual(browser.texts(".remark"), ["It rests on a step that is not accepted."])
        self.assertIn("rw × 2, cn × 1, skolemize × 1", browser.texts("#facts dd"))

    def test_marks_keep_their_place_after_characters_of_two_halves(self):
        other = [compared("the expected result", "'🙂🙂'(a,c)")]
        self.show(
            proof_page(record([step("s", outcome="flawed", formula="'🙂🙂'(a,b)", compared=other)]))
        )
        self.assertEqual(self.browser.texts("#inspector mark"), ["b", "c"])

    def test_types_numbers_and_cases_have_their_place(self):
        browser = self.browser
        self.show(proof_page(typed_record()))
        self.assertEqual(browser.text("#extent"), "8 steps, 5 declarations")
        self.assertIn("node = {0, 1, 2}, colour = {0, 1}", browser.text("#countermodel h3"))
        self.assertEqual(browser.texts("#declared code"), ["node: $tType", "hue: node > colour"])
        self.assertEqual(browser.texts(".decisive"), ["1"])
        browser.click("#next-trouble")
        cells = [["x", "0"], ["y", "-3"], ["f(1/2)", "7"]]
        self.assertEqual(browser.run(CELLS, "#countermodel tr"), cells)
        browser.click("#declared a", "t4")
        self.assertEqual((self.chosen(), browser.text("#formula")), ("t4", "x: $int"))
        browser.click("#conclusion")
        self.assertEqual(self.chosen(), "end")
        self.assertEqual(browser.texts(".node.assuming b"), ["shut", "late"])
        browser.click(".node", "shut")
        self.assertEqual(browser.texts("#assumptions a"), ["✓ left"])
        browser.click("#children a", "no")
        self.assertEqual(browser.texts("#assumptions a, #discharged code"), ["p"])

    def test_the_search_ignores_spaces_and_knows_symbols_and_roles(self):
        browser = self.browser
        self.show(proof_page(typed_record()))
        browser.search("~spl51_3")
        self.assertEqual(browser.texts("#rows a"), ["✓ cases", "✓ no"])
        browser.click("#whole")
        self.assertEqual(browser.texts("#rows a"), ["✓ cases"])
        self.assertEqual("".join(browser.texts("#rows mark")), "~ spl51_3")
        browser.search("plain")
        self.assertEqual(browser.texts("#rows a"), ["✗ same", "✗ less"])
        browser.search("$")
        self.assertEqual(browser.text("#range"), "0 steps")
        browser.click("#whole")
        browser.tab_to("#role")
        browser.press("ArrowDown")
        self.assertEqual(browser.texts("#rows a"), ["✓ t1", "✓ t2", "✓ t4", "✓ t5"])

    def test_no_line_ends_in_a_negation(self):
        formula = " | ".join(f"~ {'~ ' * (n % 2)}{'p' * (n % 7 + 1)}" for n in range(100))
        self.show(
            proof_page(record([step("s", outcome="flawed", formula=formula)], reason=formula))
        )
        for selector in ("#formula", "#flaw", "#reason"):
            tops = self.browser.run(NEGATIONS, selector)
            self.assertGreater(len({sign for sign, _ in tops}), 1)
            self.assertEqual([pair for pair in tops if pair[0] != pair[1]], [], selector)

    def test_a_large_model_starts_with_the_entries_that_make_the_step_fail(self):
        values = {(a, b, 2): b == 11 for a in range(2) for b in range(12)}
        model = countermodel(
            table("r", values, [(1, 3, 2)], default=False), size=12, instance={"X": 3}
        )
        self.show(proof_page(record([step("a", outcome="flawed", countermodel=model)])))
        terms = [term for term, _ in self.browser.run(CELLS, "#countermodel tr")]
        self.assertEqual(terms, ["r(1,3,2)", "r(1,3,2)", "r(0,11,2)", "r(1,11,2)"])
        shown = self.browser.text("#countermodel")
        self.assertRegex(
            shown, r"(?s)\{0, ..., 11\}.*false for X = 3.*make it fail.*false elsewhere"
        )

    def test_a_good_proof_says_what_it_establishes_and_a_stored_one_still_opens(self):
        steps = [step("a", justification="leaf", matched="ax1")]
        good = record(steps, GOOD, established="Theorem", used_axioms=["ax1", "ax7"])
        self.show(proof_page(good))
        self.assertRegex(self.browser.text("#established"), "^Theorem: the conjecture follows")
        self.assertIn("formula ax1", self.browser.text("#message"))
        self.assertIn("ax1, ax7", self.browser.texts("#facts dd"))
        self.show(proof_page(as_stored_by_2_0(checked(FAME))))
        self.assertEqual(
            self.browser.text("#meaning"), "Here the parent is true, and the step is false."
        )
