"""The page on an answer in natural deduction."""

from proofguard.report.page import proof_page
from support.pages import CELLS, NAMES, SHOWN_NAMES, PageTest
from support.reports import CASES, as_stored_by_2_0, deduction

# For each line, how far left each of its bars is, and whether the last one starts a box.
BARS = """() => [...document.querySelectorAll("#rows tr")].map((row) => {
  const bars = [...row.querySelectorAll(".bar")].map((bar) => bar.getBoundingClientRect());
  return [bars.map((bar) => bar.left), bars.at(-1).top > bars[0].top];
})"""
UNPROVABLE = "ANSWER: UNPROVABLE"


class DeductionPage(PageTest):
    def show_answer(self, *arguments, **options):
        self.show(proof_page(deduction(*arguments, **options).record()))

    def numbers(self, selector):
        return [int(number) for number in self.browser.texts(f"#rows {selector} .number")]

    def test_a_proof_has_boxes_its_header_and_its_citations_as_written(self):
        browser = self.browser
        self.show_answer(CASES.replace("[∨I1 4]", "[∨I2 4]"))
        self.assertEqual(browser.texts("#headers code"), ["OR(p, q)", "OR(q, p)"])
        citations = ["prem", "hyp", "∨I2 2", "hyp", "∨I2 4", "|E 1, 2-3,4-5"]
        self.assertEqual(browser.texts(".citation"), citations)
        lefts, opens = zip(*browser.run(BARS))
        self.assertEqual(list(map(len, lefts)), [1, 2, 2, 2, 2, 1])
        self.assertEqual(len({left for line in lefts for left in line}), 2)
        self.assertEqual(opens, (False, True, False, True, False, False))
        self.assertEqual(browser.texts(".supposed"), ["OR(p, q)", "p", "q"])
        self.assertRegex(browser.text("#message"), r"^Proof line 5 \(file line 9\): OR_I2")
        self.assertEqual((self.numbers("[aria-current]"), self.numbers(".cited")), ([5], [4]))
        browser.click("#line-6 .line")
        self.assertEqual(self.numbers(".cited"), [1, 2, 3, 4, 5])
        browser.click("#line-6 .citation a", "2-3")
        self.assertEqual(self.numbers("[aria-current]"), [2])

    def test_the_keyboard_walks_and_searches_a_long_and_deep_proof(self):
        browser = self.browser
        lines = [f"{n}. {'| ' * n}p{n} [assume]" for n in range(1, 251)]
        self.show_answer("\n".join(["PROOF", "premises:", "goal: p", *lines, "END"]))
        self.assertEqual(browser.text("#range"), "201–250 of 250 lines")
        browser.tab_to("#rows a")
        for key, number in [("ArrowUp", 249), ("Home", 1), ("ArrowDown", 2), ("End", 250)]:
            browser.press(key)
            self.assertEqual(browser.text("[aria-current] a:focus"), str(number))
            self.assert_focus_shows()
        browser.press("/")
        browser.type("p20")
        self.assertEqual(browser.text("#matches"), "11 lines found")
        for number in (20, 200, 201):
            browser.press("Enter")
            self.assertEqual(self.numbers("[aria-current]"), [number])
        self.assertEqual(browser.text("[aria-current] mark"), "p20")

    def test_a_misnumbered_proof_keeps_its_numbers_and_what_its_citations_mean(self):
        lines = ["1. AND(p, q) [premise]", "3. p [AND_E1 1]", "4. q [AND_E2 1]"]
        lines.append("5. AND(q, p) [AND_I 4, 3]")
        self.show_answer(
            "\n".join(["PROOF", "premises: AND(p, q)", "goal: AND(q, p)", *lines, "END"])
        )
        self.assertEqual(self.numbers("tr"), [1, 3, 4, 5])
        self.assertEqual(self.browser.text("#flaw a"), "✗ proof line 3")
        self.browser.click("#line-4 .line")
        self.assertEqual(self.browser.texts(".cited .line code"), ["p", "q"])
        self.browser.click("#line-4 .citation a", "3")
        self.assertEqual(self.browser.text("[aria-current] .line code"), "p")

    def test_a_syntax_error_shows_the_lines_of_the_file(self):
        self.show_answer(CASES.replace("| q ", "| q) "), "premises: OR(p, q)\ngoal: OR(q, p)")
        self.assertEqual(self.browser.texts("#source pre")[4:6], CASES.split("\n")[4:6])
        self.assertEqual(self.browser.texts("#fault th, #fault mark"), ["8", ")"])
        self.assertEqual(self.browser.text(".goal"), "OR(q, p)")

    def test_a_wrong_header_or_last_line_is_marked_beside_the_right_one(self):
        self.show_answer(CASES, "premises: q\ngoal: OR(q, r)")
        self.assertEqual(self.browser.texts("#headers mark"), ["r", "OR(p, q)", "p"])
        self.show_answer(CASES.replace("goal: OR(q, p)", "goal: OR(q, r)"))
        self.assertEqual(self.browser.texts("#rows mark"), ["p", "r"])

    def test_unprovable_shows_its_certificate_or_the_proof(self):
        task = "premises: AND(p, q)\ngoal: q\n"
        self.show_answer(UNPROVABLE, task, world="demo")
        rows = self.browser.run(CELLS, "#countermodel tr")
        self.assertEqual(rows[:2], [["p", "true"], ["q", "false"]])
        implication = rows[rows.index(["IMPL", "true", "false"]) + 1 :][:2]
        self.assertEqual(implication, [["true", "true", "false"], ["false", "true", "true"]])
        self.show_answer(UNPROVABLE, task)
        self.assertEqual(
            self.browser.texts("#rows code"), ["AND(p, q)", "premise", "q", "AND_E2 1"]
        )
        self.assertEqual(self.browser.texts("#fitch .row"), [])

    def test_a_stored_proof_still_has_its_ranges(self):
        self.show(proof_page(as_stored_by_2_0(deduction(CASES).record())))
        self.assertEqual(self.browser.texts(".citation")[-1], "OR_E 1, 2-3, 4-5")

    def test_names_stay_text(self):
        one_line = [pair for pair in zip(NAMES, SHOWN_NAMES) if "\n" not in pair[0]]
        self.show_answer("\n".join(name for name, _ in one_line))
        self.assertEqual(self.browser.texts("#source pre"), [shown for _, shown in one_line])
        self.assert_only_text()
        hostile = deduction(CASES).record()
        line = hostile["steps"][0]
        hostile["steps"] = [{**line, "formula": name, "message": name} for name in NAMES]
        declared = {"premises": NAMES, "goal": NAMES[0]}
        hostile["deduction"].update(citations=NAMES, declared=declared)
        self.show(proof_page(hostile))
        for selector in (".line code", ".citation", ".premises li"):
            self.assertEqual(self.browser.texts(selector), SHOWN_NAMES)
        self.assert_only_text()
