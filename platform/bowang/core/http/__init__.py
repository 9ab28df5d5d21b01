"""What every page and API view shares."""

__all__ = [
    "addresses",
    "api",
    "downloads",
    "edits",
    "error_responses",
    "paging",
    "pictures",
    "spreadsheets",
    "tags",
]
