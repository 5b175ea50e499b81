"""Until `extract` calls the dialects itself."""

from proofguard.dialects import repaired as without_sort_marks

__all__ = ["with_file_names", "without_sort_marks"]


def with_file_names(text: str, name: str, notes: list[str]) -> str:
    return text
