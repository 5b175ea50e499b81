"""A competition run of five solvers on three problems, in each layout and each container."""

import csv
import io
import tarfile
import zipfile

from support import FolderTest, run_checker

AXIOM = "fof(all_p, axiom, ![X]: p(X)).\n"
INCLUDE = "include('Axioms/TOY001+0.ax').\n"
LIBRARY = {
    "Axioms/TOY001+0.ax": AXIOM,
    "Axioms/TOY001+1.ax": "fof(namesake, axiom, $false).\n",
    "Problems/TOY/TOY001+1.p": f"% Status   : Theorem\n{INCLUDE}fof(goal, conjecture, p(a)).\n",
    "Problems/TOY/TOY002+1.p": f"% Status   : Open\n{INCLUDE}fof(goal, conjecture, q(a)).\n",
    # Its header is wrong.
    "Problems/TOY/TOY003+1.p": (
        f"% Status   : CounterSatisfiable\n{INCLUDE}fof(goal, conjecture, p(b)).\n"
    ),
}
MODEL = """\
% SZS status CounterSatisfiable for theBenchmark
% SZS output start FiniteModel for theBenchmark
fof(domain, fi_domain, ![X]: X = "d").
fof(functors, fi_functors, a = "d").
fof(predicates, fi_predicates, p("d") & ~ q("d")).
% SZS output end FiniteModel for theBenchmark
"""


def claim(status):
    return f"% SZS status {status} for theBenchmark\n"


def proof(goal, status="Theorem", problem="/export/starexec/sandbox/benchmark/theBenchmark.p"):
    return f"""{claim(status)}% SZS output start CNFRefutation
fof(all_p, axiom, ![X]: p(X), file('{problem}', all_p)).
fof(goal, conjecture, {goal}, file('{problem}', goal)).
fof(denial, negated_conjecture, ~{goal}, inference(negate, [status(cth)], [goal])).
fof(done, plain, $false, inference(resolution, [status(thm)], [all_p, denial])).
% SZS output end CNFRefutation
"""


ELSEWHERE = "TPTP/Problems/TOY/TOY001+1.p"
# For each solver and problem, its output and the judgement on it.
RUN = {
    ("honest", "TOY001+1"): (proof("p(a)"), "verified"),
    ("honest", "TOY002+1"): (MODEL, "verified"),
    ("honest", "TOY003+1"): (proof("p(b)"), "verified"),
    ("elsewhere", "TOY001+1"): (proof("p(b)", problem=ELSEWHERE.replace("001", "003")), "rejected"),
    ("elsewhere", "TOY002+1"): (proof("p(a)", problem=ELSEWHERE), "wrong"),
    ("elsewhere", "TOY003+1"): (proof("p(a)", problem=ELSEWHERE), "rejected"),
    ("boaster", "TOY001+1"): (claim("Theorem"), "unconfirmed"),
    ("boaster", "TOY002+1"): (claim("CounterSatisfiable"), "unconfirmed"),
    ("boaster", "TOY003+1"): (claim("Theorem"), "unconfirmed"),
    ("contrary", "TOY001+1"): (claim("CounterSatisfiable"), "wrong"),
    ("contrary", "TOY002+1"): (claim("Theorem"), "wrong"),
    ("contrary", "TOY003+1"): (claim("CounterSatisfiable"), "wrong"),
    ("quitter", "TOY001+1"): (claim("GaveUp") + "cnf(kept, plain, p(X)).\n", "no_claim"),
    ("quitter", "TOY002+1"): ("Segmentation fault\n", "no_claim"),
    ("quitter", "TOY003+1"): ("", "no_claim"),
}
JUDGED = {key: judgement for key, (_, judgement) in RUN.items()}


def plain_files():
    return {f"{solver}/{problem}.out": text for (solver, problem), (text, _) in RUN.items()}


def starexec_files():
    """With time stamps, below spaces that are named like TPTP's folders."""
    files = {}
    for pair, ((solver, problem), (text, _)) in enumerate(RUN.items(), 7001):
        folder = f"Job42_output/TPTP/Problems/TOY/{solver}___default/{problem}.p"
        lines = [f"0.01/0.02\t{line}\n" for line in [*text.splitlines(), "EOF"]]
        files[f"{folder}/{pair}.txt"] = "".join(lines) if text else ""
        files[f"{folder}/{pair}_output/scratch.txt"] = claim("Satisfiable")
    return files


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def tarred(files, packing=""):
    """In place of a text, a file may have the attributes of its entry."""
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode=f"w:{packing}") as archive:
        for name, text in files.items():
            data = text.encode() if isinstance(text, str) else b""
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            for attribute, value in text.items() if isinstance(text, dict) else ():
                setattr(entry, attribute, value)
            archive.addfile(entry, io.BytesIO(data))
    return content.getvalue()


def rows_in(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def judgements(rows):
    """Of CSV rows or records, by solver and problem as RUN names them."""
    found = {}
    for row in rows:
        solver = row["solver"].partition("___")[0].partition("---")[0]
        found[solver, row["problem"].rpartition("/")[2][:-2]] = row["judgement"]
    if len(found) < len(rows):
        raise AssertionError("two rows for one answer")
    return found


class RunTest(FolderTest):
    """A scratch folder with the problems in TPTP/."""

    def setUp(self):
        super().setUp()
        self.write_all("TPTP", LIBRARY)

    def write_all(self, folder, files):
        for name, content in files.items():
            self.write(f"{folder}/{name}", content)

    def command(self, *arguments, exit_code=1):
        done = run_checker(*arguments, cwd=self.folder, env={"TPTP": ""})
        self.assertEqual(done.returncode, exit_code, done.stdout + done.stderr)
        self.assertNotIn("internal error", done.stdout + done.stderr)
        return done

    def judge(self, *arguments, exit_code=1):
        """Returns the rows of --csv, and keeps the rest in `done`."""
        common = ("--problems", "TPTP", "--csv", "run.csv", "--jobs", "1")
        self.done = self.command("--batch", *common, *arguments, exit_code=exit_code)
        return rows_in(self.folder / "run.csv")
