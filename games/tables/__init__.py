"""Live tables. docs/architecture.md follows a move through these modules."""
