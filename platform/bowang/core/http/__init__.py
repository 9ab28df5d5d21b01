"""What every page and API view shares."""

__all__ = [
    "addresses",
    "api",
    "downloads",
    "edits",
    "error_responses",
    "forms",
    "paging",
    "pictures",
    "public_address",
    "spreadsheets",
    "tags",
]
