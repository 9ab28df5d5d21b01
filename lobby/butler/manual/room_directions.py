"""The directions about rooms, clubs and tournaments, which `directions` gives with the rest."""

from django.utils.translation import gettext_noop as _

from lobby.butler.answers import Direction

_LOBBY = (_("Lobby"), "lobby")

DIRECTIONS = {
    "invite": Direction(
        _("How do I invite a friend?"),
        _(
            "Tap “Open a room” in the lobby, choose a game and create the room. Send your friends its "
            "code, link or QR code. Private rooms play for points, not beans."
        ),
        _LOBBY,
    ),
    "join": Direction(
        _("How do I join a room?"),
        _(
            "Open the link that your friend sent, or scan its QR code. Or tap “Join a room” in the lobby "
            "and type its six-digit code."
        ),
        _LOBBY,
    ),
    "room_settings": Direction(
        _("How do I set a room's password or rules?"),
        _(
            "Choose them when you open the room, and whether it ends by hands, by time or with a whole "
            "match. The turn time, the card counter, hints and chat are under “More settings”. They cannot "
            "be changed afterwards, so open a new room for that."
        ),
        _LOBBY,
    ),
    "presets": Direction(
        _("How do I save a room's settings as a preset?"),
        _(
            "When you open a room, type a name under “Save as a preset”. Next time, tap that name at the "
            "top of the same page. You can rename, change or delete it under “Your presets”."
        ),
        (_("Your presets"), "room_presets"),
    ),
    "pause": Direction(
        _("How do I pause a game?"),
        _(
            "In a room, tap the score card at the top of the table, then “Ask for a pause”. Once the others "
            "agree, every clock stops for up to 15 minutes. Other tables cannot be paused."
        ),
    ),
    "substitute": Direction(
        _("Can a substitute take over a seat?"),
        _(
            "In a room, yes. Leave between hands, and the substitute takes the empty seat by the room's "
            "link or code, or from the club's page. They carry on that seat's levels or match. Each of you "
            "keeps your own points on the score card."
        ),
    ),
    "rematch": Direction(
        _("How do I play again, or start a rematch?"),
        _(
            "Tap “Again” on a hand's result. After a room's last hand, any player can tap “Rematch”: the "
            "room and its code stay, the scores start afresh, and the dealer moves on or the colours swap."
        ),
    ),
    "dissolve": Direction(
        _("How do I dissolve a room?"),
        _(
            "Tap the score card at the top of the table, then “Dissolve the room”. The host, or anybody who "
            "has been dealt in, may call this vote. One refusal ends it, and 60 seconds of silence agrees. "
            "An unfinished hand is voided."
        ),
    ),
    "host": Direction(
        _("How do I add a bot, remove a player or change seats?"),
        _(
            "Only a room's host can. The buttons are in the list of players, under the score card at the "
            "top of the table. The host can also hand over there. Seats change only before the first hand "
            "or after the last."
        ),
    ),
    "score_card": Direction(
        _("Where is a room's score card?"),
        _(
            "In a room, tap the score card at the top of the table. Afterwards it is kept under History, in "
            "“Score cards”."
        ),
        (_("Score cards"), "score_cards"),
    ),
    "picture": Direction(
        _("How do I post a picture of the scores?"),
        _(
            "Open the score card, and tap “Make a picture to post”. Press and hold the picture to save it "
            "or send it to a chat."
        ),
        (_("Score cards"), "score_cards"),
    ),
    "clubs": Direction(
        _("How do I found or join a club?"),
        _(
            "Open “Clubs”. A registered player can found one there. To join, open the link or QR code from "
            "its organiser, or type the club's code; an organiser may have to approve you. After that, one "
            "tap on the club's page takes a seat."
        ),
        (_("Clubs"), "clubs"),
    ),
    "tournament": Direction(
        _("How do I play in a tournament?"),
        _(
            "Open “Tournaments” in the lobby. A quick one starts at once, against bots. For your club's, "
            "open it and enter: you are called to your table in each round, and can withdraw on the same "
            "page. There are no fees or prizes, and the first three get a trophy."
        ),
        (_("Tournaments"), "tournaments"),
    ),
    "organise": Direction(
        _("How do I hold a tournament?"),
        _(
            "A club's organiser opens its “Events” and taps “Hold a tournament”, online or in person. "
            "Paste the names or let members enter, and start it. The hall pairs each round and keeps the "
            "standings, and “Projector” shows them to the room."
        ),
        (_("Tournaments"), "tournaments"),
    ),
}
