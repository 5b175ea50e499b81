"""What to check, and how."""

from __future__ import annotations

TYPE_CHECKING = False  # importing typing would double the start-up time
if TYPE_CHECKING:
    from typing import Any

DEFAULT_TIME_LIMIT = 30.0
PROFILES = ("auto", "strict", "sound", "benchmark")
BACKENDS = ("auto", "replay", "e")
CLAIMS = ("refutation", "model", "any", "derivation")
ANSWERS = ("auto", "last")
EXPORTS = ("trim", "certificate", "lean", "model")


class Request:
    """One proof with its options. `vars(request)` gives the arguments that rebuild it."""

    def __init__(
        self,
        proof: str,
        problem: str | None = None,
        *,
        proof_text: str | bytes | None = None,
        problem_text: str | None = None,
        time_limit: float = DEFAULT_TIME_LIMIT,
        profile: str = "auto",
        backend: str = "auto",
        jobs: int | None = None,
        all_flaws: bool = False,
        world: str | Any = "standard",
        opaque: bool = False,
        claim: str = "refutation",
        answer: str = "auto",
        root: str | None = None,
        max_step_size: int | None = None,
        exports: tuple[str, ...] = (),
        wants_record: bool = True,
    ) -> None:
        self.proof = proof  # a path, "-" for stdin, or only a label when proof_text is given
        self.problem = problem  # likewise; None finds the problem from the proof
        self.proof_text = proof_text  # bytes are read as a file's would be
        self.problem_text = problem_text
        self.time_limit = time_limit
        self.profile = profile
        self.backend = backend
        self.jobs = jobs  # processes that search or run E at a time; None is one a core
        self.all_flaws = all_flaws
        self.world = world  # "standard", "demo", a file's path, or a fitch.World
        self.opaque = opaque
        self.claim = claim  # what the answer must show to be VerifiedGood
        self.answer = answer  # "last" judges the last complete proof in a reply
        self.root = root  # where includes are looked up, in place of $TPTP
        self.max_step_size = max_step_size  # a step with larger evidence stays undecided
        self.exports = tuple(exports)  # the kinds of EXPORTS that Outcome.exports will be asked for
        self.wants_record = wants_record  # if not, no evidence need be kept for sizes and the like
