"""The butler (私人管家): answers to players' questions, reminders and support tickets."""

__all__ = ["answers", "models", "reminders", "scene", "subjects", "tickets"]
