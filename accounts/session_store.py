"""Django's database sessions, read without the ORM, as every page and socket reads one. `SESSION_ENGINE`."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from bowang.core import hooks
from bowang.core.db import sql


class SessionStore(db.SessionStore):
    """The class's name is part of the signature of every stored session."""

    def load(self) -> dict[str, Any]:
        found = sql.values_list(Session, "session_data", pk=self.session_key, expire_date__gt=timezone.now())
        if not found:
            self._session_key = None
        return self.decode(found[0][0]) if found else {}

    def exists(self, session_key: str) -> bool:
        return sql.exists(Session, pk=session_key)

    def delete(self, session_key: str | None = None) -> None:
        """Django names a key only when it has just moved this session to a new one."""
        if ended := session_key or self.session_key:
            hooks.session_ended(ended, None if ended == self.session_key else self.session_key)
        super().delete(session_key)
