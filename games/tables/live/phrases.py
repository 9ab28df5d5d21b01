"""What may be said at any table. The ids are part of the protocol."""

from django.utils.translation import gettext_lazy as _

PHRASES = {
    "hello": _("Hello, everyone!"),
    "good_luck": _("Good luck!"),
    "hurry": _("Hurry, the flowers are wilting!"),
    "thinking": _("Sorry, let me think."),
    "well_played": _("Beautifully played!"),
    "teamwork": _("A pleasure to play with you."),
    "bad_cards": _("What a hand I was dealt…"),
    "thanks": _("Thank you!"),
    "connection": _("Sorry, my connection is poor."),
    "stay": _("Don't go, let's play till dawn!"),
    "one_more": _("One more hand!"),
    "goodbye": _("I must go. See you!"),
}

# All old enough for the phones that are still in use.
EMOJI = {
    "smile": "😄",
    "laugh": "😂",
    "cool": "😎",
    "think": "🤔",
    "shock": "😱",
    "cry": "😭",
    "sweat": "😅",
    "thumbs_up": "👍",
    "clap": "👏",
    "pray": "🙏",
    "rose": "🌹",
    "tea": "🍵",
}
