"""What bot accounts add to the back-office: whose a bot is, and marking an account as a bot's."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import bots, unsaved
from accounts.models import User
from accounts.office.player_page import ACTIONS, FACTS, FILTERS, Action, Fact, Filter
from bowang.core import clock
from bowang.office import audit_words, links, unsaved_codes
from bowang.office.access import SUPPORT
from bowang.office.fields import ReasonForm
from lobby.bot_accounts import services


def _facts(player: User) -> Iterator[Fact]:
    if player.owner:
        yield Fact(_("Made by"), links.player(player.owner))
    elif player.bot_since and not player.deleted_at:
        yield Fact(_("Marked as a bot"), clock.shown(player.bot_since), is_warning=True)
    if own := bots.of(player):
        yield Fact(_("Bot accounts"), links.lines(map(links.player, own)))


def _unsaved_token(staff: User, bot_id: int) -> unsaved_codes.Reminder:
    return f"{gettext('New token')} · #{bot_id}", reverse("new_bot_token", args=[bot_id])


FACTS.add(35, _facts)
FILTERS.add(
    45,
    Filter(
        "bots", _("Bot accounts"), lambda players: players.filter(bot_since__isnull=False, deleted_at=None)
    ),
)
ACTIONS.add(
    84,
    Action(
        "mark-as-bot",
        _("Mark as a bot"),
        SUPPORT,
        services.mark,
        ReasonForm,
        _(
            "For a program that poses as a person. Its name gets the label, and it leaves the leaderboards, "
            "bean tables and people's tournaments. Its beans and ratings return if you remove the mark."
        ),
        lambda staff, player: services.may_be_marked(player),
    ),
)
ACTIONS.add(
    86,
    Action(
        "unmark-as-bot",
        _("Remove the bot mark"),
        SUPPORT,
        services.unmark,
        offered=lambda staff, player: services.may_be_unmarked(player),
    ),
)
audit_words.ACTIONS |= {
    "player.mark_as_bot": _("Marked an account as a bot"),
    "player.unmark_as_bot": _("Removed a bot mark"),
}
unsaved_codes.KINDS[unsaved.Kind.BOT_TOKEN] = _unsaved_token
