"""The page on a batch."""

from proofguard.report.page import proof_page
from proofguard.report.summary import summary_page
from proofguard.result.outcome import BAD, GOOD, TIMEOUT, UNDECIDED
from proofguard.result.standings import Answer, Standings
from support import ROOT, run_checker, runs
from support.pages import CELLS, NAMES, OVERFLOW, SHOWN_NAMES, PageTest
from support.reports import record

MOST_LINES = """(selector) => Math.max(...[...document.querySelectorAll(selector)].map((name) => {
  const range = document.createRange();
  range.selectNodeContents(name);
  return new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size;
}))"""


class SummaryPage(PageTest):
    def proofs(self):
        return self.browser.texts("td.proof")

    def test_columns_sort_both_ways_and_tiles_and_the_search_filter(self):
        browser = self.browser
        rows = [
            ("p10.s", GOOD, 9.5, "good", True),
            ("p9.s", GOOD, 10.5, "unsound", False),
            ("p2.s", TIMEOUT, 0.25, "bad", False),
            ("p1.s", BAD, 2, "bad", True),
            ("p3.s", UNDECIDED, 1, "unsound", True),
        ]
        records = (
            record(
                [],
                code,
                f"why {name}",
                f"run/{name}",
                seconds={"total": spent},
                expect=expect,
                as_expected=agrees,
                established=None if code else "Theorem",
            )
            for name, code, spent, expect, agrees in rows
        )
        self.show(summary_page(records, (-7, 5)))
        self.assertEqual(
            browser.texts("#totals p"), ["Score: -7 of 5 points", "Established: 2 Theorem"]
        )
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

    def test_the_search_finds_a_verdict(self):
        self.show(summary_page(record([], code, proof=f"p{code}") for code in (GOOD, BAD, TIMEOUT)))
        self.browser.search("verifiedbad")
        self.assertEqual((self.proofs(), self.browser.texts("mark")), (["p1"], ["VerifiedBad"]))

    def test_in_a_run_each_count_and_problem_leads_to_its_answers_by_keyboard(self):
        browser = self.browser
        for name, text in runs.LIBRARY.items():
            self.write(f"TPTP/{name}", text)
        self.write("job.zip", runs.zipped(runs.plain_files()))
        run_checker("--batch", "job.zip", "--problems=TPTP", "--html=run.html", cwd=self.folder)
        self.visit((self.folder / "run.html").as_uri())
        self.assertEqual(browser.run(OVERFLOW), 0)
        self.assertEqual(browser.run(MOST_LINES, "td.problem span, td.proof span"), 1)
        table = browser.run(CELLS, "#solvers tr")
        self.assertEqual(table[0][2:], ["verified", "unconfirmed", "rejected", "wrong", "no_claim"])
        self.assertEqual(table[4], ["elsewhere", "3", "0", "0", "2", "1", "0"])
        browser.tab_to("[aria-label='elsewhere: 2 rejected']")
        browser.press("Enter")
        self.assert_focus_shows()
        rejected = ["TOY001+1.out", "TOY003+1.out"]
        self.assertEqual(self.proofs(), rejected)
        self.assertEqual(browser.texts("td.solver"), ["elsewhere"] * 2)
        self.assertEqual(browser.text("#narrowed b"), "Only rejected answers of elsewhere")
        browser.follow("#rows a", rejected[1])
        browser.follow("#back")
        self.assertEqual(self.proofs(), rejected)
        browser.search("TOY001")  # a count leads to all its answers, whatever was shown before
        browser.click("#solvers a")
        self.assertEqual(browser.text("#range"), "3 answers")
        browser.tab_to("#narrowed button")
        browser.press("Enter")
        self.assertEqual(browser.text("#range"), "15 answers")
        self.assertIn("TOY003+1.p says CounterSatisfiable", browser.text("#headers li"))
        browser.click("#disputes a", "TOY002+1.p")
        judgements = [text.split()[1] for text in browser.texts("td.judgement")]
        self.assertEqual(judgements, ["unconfirmed", "wrong", "wrong", "verified", "no_claim"])
        self.assertIn("but the answer of honest establishes", browser.texts("td.reason")[1])

    def test_solvers_and_problems_stay_text(self):
        standings = Standings()
        for position, name in enumerate([*NAMES, "W" * 150]):
            for code, claimed, established in [(GOOD, name, "Theorem"), (BAD, "Satisfiable", None)]:
                facts = {"claimed": claimed, "established": established, "known": "Satisfiable"}
                made = record([], code, name, name, solver=name, problem=name, **facts)
                standings.add(Answer(made, position), name)
        standings.settle()
        self.show(summary_page([each.row() for each in standings.answers], None, standings))
        self.assertCountEqual(self.browser.texts("#solvers tbody th"), [*SHOWN_NAMES, "W" * 150])
        self.browser.run(
            "() => document.querySelectorAll('details').forEach((each) => each.open = true)"
        )
        self.assertEqual(len(self.browser.texts(".findings li")), 2 * len(NAMES) + 2)
        self.browser.click("#solvers a")
        self.assert_only_text()

    def test_names_stay_text(self):
        script = "javascript:document.title='ran'"
        self.show(
            summary_page(record(proof=n, reason=n, established=n, page=script) for n in NAMES)
        )
        for column in ("proof", "reason", "established"):
            self.assertEqual(self.browser.texts(f"td.{column}"), SHOWN_NAMES)
        self.assertEqual(self.browser.texts("#by-expect"), [])
        self.assertEqual(self.browser.run("() => document.links[0].protocol"), "file:")
        self.assert_only_text()

    def test_both_ways_back_from_a_proof_keep_the_view_in_a_moved_folder(self):
        browser, page = self.browser, "my pages/#1 50%?.html"
        records = [record([], n % 2, f"why {n % 5 > 0}", f"p{n}", page=page) for n in range(520)]
        self.write("run/all #1.html", summary_page(records))
        self.write(f"run/{page}", proof_page(records[1], "../all #1.html"))
        (self.folder / "run").rename(self.folder / "moved")
        self.visit((self.folder / "moved/all #1.html").as_uri())

        def view():
            pressed = browser.texts("[aria-pressed=true], [aria-sort=descending], #range")
            return (
                pressed,
                browser.run("() => document.getElementById('search').value"),
                self.proofs(),
            )

        browser.tab_to(".tile", "VerifiedBad")
        browser.press("Enter")
        browser.press("/")
        browser.type("y true")
        browser.tab_to("#by-number")
        browser.press("Enter")
        browser.click("#next")
        before = view()
        self.assertEqual(before[0][1:], ["201–208 of 208 proofs", "No."])
        self.assertEqual(before[2][:2], ["p19", "p17"])
        browser.follow("#rows a", "p17")
        self.assertIn("VerifiedBad", browser.text("h1"))
        browser.back()
        self.assertEqual(view(), before)
        browser.tab_to("#rows a", "p13")
        browser.navigate_by(lambda: browser.strike("Enter"))
        browser.tab_to("#back")
        browser.navigate_by(lambda: browser.strike("Enter"))
        self.assertEqual(view(), before)
        self.assertEqual(browser.run("() => document.activeElement.textContent"), "p13")
        self.assert_focus_shows()

    def test_an_address_that_makes_no_sense_shows_everything(self):
        self.show(summary_page([record()]), "#only=x&sort=-,page&page=x&at=%")
        self.assertEqual(self.proofs(), ["proof.s"])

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
        self.visit(page.as_uri())
        self.assertEqual(self.proofs(), ["parents.s", "overreach.s"])
        self.assertEqual(self.browser.texts("td.verdict"), ["✓ VerifiedGood", "✗ VerifiedBad"])
        self.browser.follow("#rows a", "overreach.s")
        self.assertEqual(self.browser.text("#inspector h2"), "leap")
        self.browser.follow("#back")
        self.assertEqual(self.proofs(), ["parents.s", "overreach.s"])
