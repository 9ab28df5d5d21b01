"""The exception by which a service refuses a request. Pages, the API and sockets all report it."""

from typing import Any


class Refusal(Exception):
    """A request that changes nothing, with a stable code and a message for the player."""

    def __init__(self, code: str, message: str, *, status: int = 400, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status
        self.details = details

    def as_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": self.message, **self.details}}
