"""Who may open each WebSocket. Here `worked` is given the caller's name and the first frame."""

from tests.support.routes.rules import NOBODY, OWNER, SIGNED_IN, Rule


def _own_inbox(who, frame):
    return frame["type"] == "inbox" and len(frame["invitations"]) == frame["requests"] == (who == "owner")


RULES = {
    "ws/v1/tables/<uuid:table_id>/": Rule(OWNER, lambda who, frame: frame["seat"] == 0 and frame["result"]),
    "ws/v1/me/": Rule(SIGNED_IN, _own_inbox),
    "ws/v1/clubs/<int:club>/": Rule(OWNER, lambda who, frame: frame == {"type": "changed"}),
    "ws/address-check/": Rule(NOBODY),
    # Any other address.
    "": Rule(NOBODY),
}
