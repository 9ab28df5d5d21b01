"""The friends list, presence, and invitations to rooms."""

__all__ = ["contacts", "invitations", "payloads", "presence"]
