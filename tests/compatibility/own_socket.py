"""What a player's own socket is sent as they make a friend, write, and invite."""


def listen(hall):
    """The first frame of each type, and the inbox at its fullest."""
    player, friend = hall.guest(), hall.guest()
    own, other = (each.api("GET", "me/")["id"] for each in (player, friend))
    player.socket = hall.connect("/ws/v1/me/", player.headers)
    with player.socket:
        _wait(player, "butler")
        player.api("PUT", f"friends/{other}/")
        friend.api("PUT", f"friends/{own}/")
        friend.api("POST", f"friends/{own}/messages/", text="晚上好")
        player.api("POST", "invitations/", player=other, game="gomoku")
        inbox = _wait(player, "inbox", lambda frame: frame["unread"] and frame["invited"])
        friend.request("DELETE", f"invitations/{inbox['invited'][0]['id']}/").raise_for_status()
        for frame in ({"type": "follow", "on": True}, {"type": "ping"}, {"type": "juggle"}):
            player.send(**frame)
        kinds = ("wallet", "butler", "relation", "message", "answer", "presence", "pong", "error")
        return {"inbox": inbox} | {kind: _wait(player, kind) for kind in kinds}


def _wait(player, kind, wanted=bool):
    while not (found := [frame for frame in player.frames if frame["type"] == kind and wanted(frame)]):
        player.receive()
    return found[0]


def shape(value):
    """Its fields and their types, as its ids and times belong to one hall."""
    if isinstance(value, dict):
        return {name: shape(part) for name, part in value.items()}
    return [shape(item) for item in value] if isinstance(value, list) else type(value).__name__
