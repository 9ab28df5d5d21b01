"""Players' reports, and the sanctions that staff apply."""

__all__ = ["models", "reports", "sanctions"]
