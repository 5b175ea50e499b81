"""The files that can be written of a good model."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.tables import Completion, Structure
    from proofguard.request import Request
    from proover import Problem


def exports(
    request: Request,
    structure: Structure,
    problem: Problem,
    completion: Completion | None,
    notes: list[str],
) -> dict[str, str]:
    texts = {}
    if "model" in request.exports:
        from proofguard.models.writing import interpretation

        texts["model"] = interpretation(structure, problem, completion)
    if "lean" in request.exports:
        from proofguard.export import write_model_out

        texts.update(write_model_out(structure.model(completion), problem, notes))
    return texts
