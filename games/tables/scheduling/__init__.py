"""What happens at a table when nobody acts: deals, expiries and bots' moves."""

__all__ = ["bot_moves", "dealing", "due_work", "masters", "sweep"]
