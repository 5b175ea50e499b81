"""Why the text of a model gives no tables to evaluate."""

from __future__ import annotations

from proover import Statement


class DescriptionError(Exception):
    """The text goes on from "the model". `statement` is the model's, if one is to blame."""

    statement: Statement | None = None


class ContradictionError(DescriptionError):
    """No interpretation fits the description."""


class NotCheckedError(DescriptionError):
    """The description may be right, but is not that of finite tables."""


class NoTableError(NotCheckedError):
    """One formula has no shape that is read."""


def no_table() -> NoTableError:
    return NoTableError("is given by a formula that is no table, and only tables are checked")


def false_of_elements() -> ContradictionError:
    return ContradictionError("it states what is false of its own elements")


def polymorphic() -> NotCheckedError:
    return NotCheckedError(
        "would be infinite: it or its problem is polymorphic, and only finite models are checked"
    )


def higher_order() -> NotCheckedError:
    return NotCheckedError("or its problem is higher-order, and only first-order ones are checked")
