"""Accounts that programs play on: their owners' pages, their ladder's queue, and marking one as a bot's."""

__all__: list[str] = []
