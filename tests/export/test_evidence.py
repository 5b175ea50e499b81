"""An export finds evidence for the steps that only E has settled."""

from unittest import mock

from support import needs_e
from support.export_cases import STRICT, theorem
from support.exports import exported
from support.proofs import GOOD, ProofTest

from proofguard.export import evidence

# E must Skolemize for it, and one symbol has the name that E gives its own.
HARDER = theorem(
    "?[X]: r(X, esk1_0)", a="![Y]: ?[X]: 'q q'(X,Y)", b="![X,Y]: ('q q'(X,Y) => r(X,Y))"
)


@needs_e
class EvidenceTest(ProofTest):
    def test_the_search_goes_on(self):
        outcome, text = exported("lean", STRICT["syllogism"], backend="e")
        self.assertIn("theorem Problem", text or str(outcome.notes))

    def test_the_proof_that_e_gives_is_replayed(self):
        with mock.patch.object(evidence._Finder, "by_search", return_value=False):
            outcome, text = exported("certificate", HARDER, backend="e")
        self.assertIn("inference(skolemize", text or str(outcome.notes))
        self.good((HARDER[0], text), profile="strict")

    def test_a_proof_by_e_is_not_believed(self):
        liar = "fof(f, plain, $false, inference(r, [status(thm)], [a0])).\n"
        doubles = {"by_search": lambda *_: False, "_proof_by_e": lambda *_: liar}
        with mock.patch.multiple(evidence._Finder, **doubles):
            outcome, text = exported("lean", HARDER, backend="e")
        self.assertEqual((outcome.exit_code, text), (GOOD, None))
        self.assertIn("step f was decided by E, and no evidence was found", outcome.notes[-1])
