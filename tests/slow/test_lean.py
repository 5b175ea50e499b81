"""Lean accepts the files that --lean writes, and refuses them once their theorem is false."""

import random
import re
import subprocess
import sys

from support import CORPUS, ROOT, FolderTest, needs_corpus, needs_program, run_checker
from support.export_cases import SOUND, STRICT, TYPED, random_case, theorem
from support.exports import exported, lean, run_lean
from support.lean_cases import CORNERS, KINDS, MODELS, NESTED_MODEL, evaluations, meanings, shapes
from support.lean_sizes import SMALL_ONES

SEMIGROUP = theorem(
    "![X]: mul(mul(X,X),X) = mul(X,mul(X,X))",
    assoc="![X,Y,Z]: mul(mul(X,Y),Z) = mul(X,mul(Y,Z))",
)
USER = """\
import First
import Second

structure Magma (G : Type u) where
  op : G → G → G
  assoc : ∀ x y z, op (op x y) z = op x (op y z)

theorem cube {G : Type u} (M : Magma G) (x : G) : M.op (M.op x x) x = M.op x (M.op x x) :=
  have : Nonempty G := ⟨x⟩
  First.Problem G M.op (assoc := M.assoc) x

example : ∀ n : Nat, n = 1 → 0 < n := fun n h =>
  Second.Problem Nat (0 < ·) n (· = 1) (fun _ e => e ▸ Nat.one_pos) h
example {G : Type u} [Nonempty G] (M : Magma G) := Problem G M.op M.assoc
"""


@needs_program("lean")
class LeanTest(FolderTest):
    def text(self, case, **options):
        outcome, text = exported("lean", case, **options)
        self.assertTrue(text, (outcome.status_line(), outcome.notes, case))
        return text

    def accepted(self, *texts):
        run = run_lean(*texts)
        self.assertTrue(run.accepted, run.output[:3000])

    def kinds(self):
        """Each new kind of file, with its text."""
        texts = {kind: self.text(kind.case) for kind in KINDS.values()}
        return {**texts, **{kind: self.text(kind.case, claim="model") for kind in MODELS.values()}}

    def test_hard_cases(self):
        cases = {**STRICT, **SOUND, **TYPED, **CORNERS, **shapes(30)}
        self.accepted(*map(self.text, [*cases.values(), *SMALL_ONES]))

    def test_every_arithmetic_word_has_the_value_that_python_gives_it(self):
        self.accepted(self.text(evaluations("int")), self.text(evaluations("rat")))

    def test_all_that_the_engine_says_of_arithmetic_is_proved(self):
        self.accepted(self.text(meanings("int")), self.text(meanings("rat")))

    def test_a_model_of_a_wide_formula_that_ends_in_a_quantifier(self):
        self.accepted(self.text(NESTED_MODEL, claim="model"))

    def test_random_steps_and_skolemizations(self):
        cases = [random_case(random.Random(seed)) for seed in range(60)]
        texts = [exported("lean", case, seconds=5)[1] for case in cases]
        self.assertGreater(len(list(filter(None, texts))), 40)
        self.accepted(*filter(None, texts))

    def test_each_kind_of_statement_is_equivalent_to_one_written_by_hand(self):
        def compared(kind, text):
            levels = ".{0}" * ("\nuniverse u\n" in text)
            claim = f"example : Statement{levels} ↔ {kind.by_hand} :=\n  {kind.bridge}\n"
            return text.replace("\nend Proof\n", f"\n{claim}end Proof\n")

        self.accepted(*[compared(kind, text) for kind, text in self.kinds().items()])

    def test_each_kind_is_refused_once_a_hypothesis_is_weakened(self):
        """Everywhere in the file, so that only a proof is wrong, and not just its use."""
        weakened = []
        for kind, text in self.kinds().items():
            self.assertRegex(text.partition("def Statement")[2].partition("\n\n")[0], kind.weak[0])
            weakened.append(re.sub(*kind.weak, text))
        ends = [
            sum(text.count("\n") + 2 for text in weakened[:n]) for n in range(len(weakened) + 1)
        ]
        errors = re.findall(r"lean:(\d+):\d+: error.*?: (.*)", run_lean(*weakened).output)
        for start, end in zip(ends, ends[1:]):
            own = " ".join(message for line, message in errors if start < int(line) <= end)
            self.assertRegex(own, "[Tt]ype mismatch|`decide` proved")

    def test_two_files_are_imported_and_one_is_applied_in_any_universe(self):
        for name, case in (("First", SEMIGROUP), ("Second", STRICT["syllogism"])):
            files = self.write("problem.p", case[0]), self.write("proof.s", case[1])
            run_checker(*files, "--lean", self.folder / f"{name}.lean")
            code, output = lean(self.folder, "-o", f"{name}.olean", f"{name}.lean")
            self.assertEqual(code, 0, output)
        self.write("User.lean", USER)
        self.assertEqual(lean(self.folder, "User.lean"), (0, ""))

    @needs_corpus
    def test_a_sample_of_real_answers(self):
        tool = [sys.executable, ROOT / "tests/tools/measure_exports.py", "lean"]
        for corpus, only in (
            ("provers", "/(AGT001|PUZ001|SEU140)"),
            ("typed", "^(sorts|poly|fool)/"),
            ("typed", "^arith/"),
            ("thf", "/(SET|SYO|SEV)"),
            ("models", ""),
            ("saturations", ""),
        ):
            command = [*tool, CORPUS / corpus, "--only", only, "--sample", "3"]
            run = subprocess.run(command, capture_output=True, encoding="utf-8")
            self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
            self.assertIn("accepted (100.0%)", run.stdout)
