"""The two HTML pages in Chromium, used with the mouse and the keyboard."""

import random

from support import ROOT, run_checker
from support.browser import BrowserTest
from support.reports import (
    AWKWARD_NAMES,
    FAME,
    INVISIBLE_NAMES,
    checked,
    hostile_record,
    record,
    step,
)

from proofguard.report.page import proof_page
from proofguard.report.summary import summary_page
from proofguard.result.outcome import BAD, GOOD, TIMEOUT, UNDECIDED, UNREADABLE

SHOWN_NAMES = [*AWKWARD_NAMES, *INVISIBLE_NAMES.values()]
CELLS = """(selector) => [...document.querySelectorAll(selector)]
  .map((row) => [...row.cells].map((cell) => cell.textContent))"""
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((box) => ({ name: box.firstChild.textContent, ...box.getBoundingClientRect().toJSON() }))"""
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


class ProofPage(BrowserTest):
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

    def test_it_opens_on_the_flaw_and_loads_nothing_else(self):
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
        self.assertEqual(len(browser.seen("Network.requestWillBeSent")), 1)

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
        browser.run("() => new Promise((done) => { onhashchange = () => done(); history.back() })")
        self.assertEqual(self.chosen(), "idol")
        browser.click("#flaw a")
        self.assertEqual(self.chosen(), "swap")

    def test_the_keyboard_reaches_the_graph_and_walks_it(self):
        self.show(proof_page(checked(FAME)))
        while not self.browser.texts(".node:focus"):
            self.browser.press("Tab")
            self.assertTrue(self.browser.texts("main :focus"), "Tab has passed the graph")
        walk = {"Up": "admiration", "Down": "swap"}.items()
        for key, name in [*walk, ("Down", "idol"), ("Right", "fame"), ("Left", "idol")]:
            self.browser.press(f"Arrow{key}")
            self.assertEqual((self.chosen(), self.browser.text(".node:focus b")), (name, name))
        self.browser.press("Tab")
        self.browser.press("Enter")
        self.assertEqual(self.chosen(), "swap")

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
        self.assertEqual(self.chosen(), "undecided")
        self.browser.run("() => document.getElementById('kind').focus()")
        self.browser.press("ArrowDown")
        self.assertEqual(self.browser.texts("#rows a"), ["✗ flawed"])

    def test_names_stay_text(self):
        self.show(proof_page(hostile_record()), width=400)
        for name in SHOWN_NAMES:
            self.assertEqual((self.chosen(), self.browser.text("#formula")), (name, name))
            self.assertEqual(self.browser.run(CELLS, "#countermodel tr"), [[name, "0"]])
            self.browser.click("#next-trouble")
        self.assertEqual(self.browser.texts("#notes p"), SHOWN_NAMES)
        self.assertRegex(self.browser.run("() => document.title"), "^VerifiedBad")
        made = self.browser.run("() => [document.scripts.length, document.images.length]")
        self.assertEqual(made, [2, 0])
        self.assertLessEqual(self.browser.run("() => document.documentElement.scrollWidth"), 400)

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

    def test_a_large_model_lists_what_differs_from_the_default(self):
        entries = [
            {"arguments": [0, 11, 2], "value": True},
            {"arguments": [1, 1, 1], "value": False},
        ]
        table = {"name": "r", "arity": 3, "entries": entries, "default": False}
        model = {"size": 12, "functions": [], "predicates": [table], "false_formula": "step"}
        model["failing_instance"] = {"X": 11}
        self.show(proof_page(record([step("a", outcome="flawed", countermodel=model)])))
        self.assertEqual(self.browser.run(CELLS, "#countermodel tr"), [["r(0,11,2)", "true"]])
        shown = self.browser.text("#countermodel")
        self.assertRegex(shown, r"(?s)\{0, …, 11\}.*false for X = 11.*false elsewhere")

    def test_natural_deduction_shows_its_refusal_certificate_or_proof(self):
        self.show(proof_page(checked("--world=demo", "Proofs/contraposition.txt")))
        self.assertEqual((self.chosen(), self.browser.texts("#parents a")), ("4", ["✓ 3", "✓ 1"]))
        self.assertIn("ALIEN_SIDE_CONDITION / X02", self.browser.texts("#facts dd"))
        claim = (
            self.write("task", "premises: AND(p, q)\ngoal: q\n"),
            self.write("answer", "ANSWER: UNPROVABLE"),
        )
        self.show(proof_page(checked("--world=demo", *claim)))
        rows = self.browser.run(CELLS, "#countermodel tr")
        self.assertEqual(rows[:2], [["p", "true"], ["q", "false"]])
        implication = rows[rows.index(["IMPL", "true", "false"]) + 1 :][:2]
        self.assertEqual(implication, [["true", "true", "false"], ["false", "true", "true"]])
        self.show(proof_page(checked(*claim)))
        self.assertIn("\n2. q [AND_E2 1]\n", self.browser.text("#notes pre"))

    def test_a_record_without_steps_has_its_verdict_and_no_graph(self):
        for exit_code, reason, meaning in [(TIMEOUT, None, "ran out"), (UNREADABLE, "<x>", "read")]:
            self.show(proof_page(record(exit_code=exit_code, reason=reason)))
            self.assertIn(meaning, self.browser.text("h1"))
            self.assertEqual(self.browser.text("#reason, #explorer"), reason or "")

    def test_the_verdict_and_the_flaw_need_no_script(self):
        self.show(proof_page(checked(FAME)), scripts=False)
        self.assertEqual(self.browser.text("#flaw"), "✗ swap ?[Y]: ![X]: admires(X,Y)")
        self.assertEqual(self.browser.texts("#explorer"), [])


class SummaryPage(BrowserTest):
    def proofs(self):
        return self.browser.texts("td.proof")

    def test_columns_sort_both_ways_and_tiles_and_the_search_filter(self):
        browser = self.browser
        rows = [
            ("p10.s", GOOD, 9.5, "good"),
            ("p9.s", GOOD, 10.5, "unsound"),
            ("p2.s", TIMEOUT, 0.25, "bad"),
            ("p1.s", BAD, 2, "bad"),
            ("p3.s", UNDECIDED, 1, "unsound"),
        ]
        records = (
            record([], code, f"why {name}", f"run/{name}", seconds={"total": spent}, expect=expect)
            for name, code, spent, expect in rows
        )
        self.show(summary_page(records))
        self.assertIn("3 of 5 as expected", browser.text("h1"))
        self.assertEqual(browser.text("#folders"), "Proofs in run/")
        for column, order in [
            ("proof", [1, 2, 3, 9, 10]),
            ("seconds", [2, 3, 1, 10, 9]),
            ("seconds", [9, 10, 1, 3, 2]),
            ("verdict", [1, 3, 2, 9, 10]),
            ("agreement", [9, 2, 1, 3, 10]),
        ]:
            browser.click(f"#by-{column}")
            self.assertEqual(self.proofs(), [f"p{n}.s" for n in order], column)
        browser.press("Enter")
        self.assertEqual(browser.text("[aria-sort=descending]"), "Result")
        browser.click(".tile", "Disagreements")
        self.assertEqual(browser.texts("td.agreement"), ["? undecided", "✗ wrong"])
        browser.click(".tile", "VerifiedGood")
        self.assertEqual(self.proofs(), ["p10.s", "p9.s"])
        browser.search("WHY P9")
        self.assertEqual(self.proofs(), ["p9.s"])

    def test_names_stay_text(self):
        names = [*AWKWARD_NAMES, *INVISIBLE_NAMES]
        self.show(summary_page(record(proof=name, reason=name) for name in names))
        self.assertEqual((self.proofs(), self.browser.texts("td.reason")), (SHOWN_NAMES,) * 2)
        self.assertEqual(self.browser.texts("#by-expect, img"), [])

    def test_a_batch_of_any_size_is_shown_a_page_at_a_time(self):
        self.show(summary_page([]))
        self.assertEqual(self.browser.text("#range"), "0 proofs")
        self.show(summary_page(record(proof=f"p{n}") for n in range(10_001)))
        self.assertEqual(len(self.proofs()), 200)
        self.browser.click("#last")
        self.assertEqual(self.proofs(), ["p10000"])
        self.browser.click("#by-number")
        self.assertEqual(self.proofs()[:2], ["p10000", "p9999"])

    def test_the_command_writes_the_page_of_a_batch(self):
        page = self.folder / "batch.html"
        run_checker("--batch", "--html", page, "Proofs/parents.s", "Proofs/overreach.s", cwd=ROOT)
        self.browser.open(page.as_uri())
        self.assertEqual(self.proofs(), ["parents.s", "overreach.s"])
        self.assertEqual(self.browser.texts("td.verdict"), ["✓ VerifiedGood", "✗ VerifiedBad"])
