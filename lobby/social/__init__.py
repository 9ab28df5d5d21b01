"""The friends list, presence, and invitations to rooms."""

__all__ = ["invitations", "payloads", "presence"]
