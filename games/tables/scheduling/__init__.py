"""What happens at a table when nobody acts: deals, expiries and bots' moves."""

__all__ = ["dealing", "due_work", "sweep"]
