"""Live tables. docs/developing/architecture.md follows a move through these modules."""
