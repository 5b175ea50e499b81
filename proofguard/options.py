"""What the command was asked to do."""

from __future__ import annotations

from proofguard.request import DEFAULT_TIME_LIMIT, EXPORTS, Request


class Options:
    """An attribute for each option. Those that were given are in `vars(options)`."""

    time_limit = DEFAULT_TIME_LIMIT
    profile = backend = answer = "auto"
    claim = "refutation"
    world = "standard"
    pages = "failed"
    cpu_limit: float | None = None
    jobs: int | None = None
    max_step_size: int | None = None
    memory_limit: int | None = None
    shard: tuple[int, int] | None = None
    json: str | None = None
    html: str | None = None
    dot: str | None = None
    obligations: str | None = None
    trim: str | None = None
    certificate: str | None = None
    lean: str | None = None
    write_model: str | None = None
    problems: str | None = None
    csv: str | None = None
    junit: str | None = None
    fail_on: tuple[str, ...] | None = None
    quiet = all_flaws = opaque = resume = overwrite = False
    batch = merge = compare = serve = help = version = False

    def __init__(self) -> None:
        self.paths: list[str] = []

    @property
    def exports(self) -> dict[str, str]:
        """The path for each kind that is asked for."""
        paths = (self.trim, self.certificate, self.lean, self.write_model)
        return {kind: path for kind, path in zip(EXPORTS, paths) if path}

    @property
    def has_reports(self) -> bool:
        return any((self.json, self.html, self.dot, self.obligations))

    @property
    def wants_records(self) -> bool:
        """The pages of a batch's few failures are not worth the evidence of all its proofs."""
        return (
            bool(self.json or self.obligations or self.pages == "all")
            if self.batch
            else self.has_reports
        )

    def request(self, proof: str, problem: str | None) -> Request:
        return Request(
            proof,
            problem,
            time_limit=self.time_limit,
            profile=self.profile,
            backend=self.backend,
            jobs=self.jobs,
            all_flaws=self.all_flaws,
            world=self.world,
            opaque=self.opaque,
            claim=self.claim,
            answer=self.answer,
            root=self.problems,
            max_step_size=self.max_step_size,
            exports=tuple(self.exports),
            wants_record=self.wants_records,
        )
