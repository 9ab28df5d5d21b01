"""The types of the frames about invitations and friends' presence on a player's own socket."""

from typing import Literal, TypedDict

Status = Literal["playing", "online", "offline"]


class Profile(TypedDict):
    id: int
    nickname: str
    avatar: str


class OpenInvitation(TypedDict):
    id: int
    sender: Profile
    recipient: Profile
    game: str
    game_name: str
    ms_left: int


class InboxFrame(TypedDict):
    type: Literal["inbox"]
    requests: int
    unread: int
    invitations: list[OpenInvitation]
    invited: list[OpenInvitation]


class AnswerFrame(TypedDict):
    type: Literal["answer"]
    invitation: int
    player: Profile
    accepted: bool


class FriendPresence(TypedDict):
    player: int
    status: Status
    game: str | None
    table: str | None


class PresenceFrame(TypedDict):
    type: Literal["presence"]
    friends: list[FriendPresence]
