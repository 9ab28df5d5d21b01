from typing import Any

from allauth.account.adapter import DefaultAccountAdapter


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """Arriving in the lobby under one's own name says "signed in" well enough."""

    def _get_login_attempts_cache_key(self, request: Any, **credentials: Any) -> str:
        """allauth's own includes the Host header, which a guesser can change at will."""
        return str(credentials.get("username", ""))
