"""The suggested questions that the butler's panel shows as buttons."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.tables.replays import history
from lobby.butler.answers import Choice, Topic
from lobby.butler.scene import Scene
from lobby.butler.subjects import Subject
from wallet.recharge import shop


def wording(topic: Topic) -> str:
    return {
        Topic.BEANS: _("Why did my beans change?"),
        Topic.RECHARGE: _("Where is my recharge?"),
        Topic.TABLE: _("Which table am I at?"),
        Topic.TERM: _("What is this fan or play?"),
        Topic.MOVE: _("Why can't I play these cards?"),
        Topic.BALANCE: _("My balance, check-in and relief"),
        Topic.LIMITS: _("My limits"),
        Topic.RULES: _("How do I play?"),
        Topic.HALL: _("Friends, rooms and settings"),
        Topic.SUBJECTS: _("Tasks, puzzles, clubs and tournaments"),
        Topic.STAFF: _("Write to the staff"),
    }[topic]


def plain(*topics: Topic) -> list[Choice]:
    return [Choice(wording(topic), topic) for topic in topics]


def taught(among: Iterable[Subject]) -> list[Choice]:
    return [Choice(_(each.question), Topic.SUBJECT) for each in among if each.is_on()]


def how_to_play(game: str) -> Choice:
    return Choice(_("How do I play %(game)s?") % {"game": history.game_name(game)}, Topic.RULES)


def fitting(scene: Scene) -> list[Choice]:
    """The likeliest on this page first."""
    about_rules = [*([how_to_play(scene.game)] if scene.game else plain(Topic.RULES)), *plain(Topic.TERM)]
    if scene.is_puzzle_page:
        about_rules.insert(0, Choice(_("How do I get help with a puzzle?"), Topic.SUBJECT))
    if not scene.user:
        return [*about_rules, *plain(Topic.HALL)]
    last = plain(Topic.SUBJECTS, Topic.HALL, Topic.LIMITS, Topic.STAFF)
    if scene.part:
        return [Choice(_("How was this hand scored?"), Topic.BEANS), *reversed(about_rules), *last]
    if scene.is_at_own_table:
        return [
            *plain(Topic.MOVE),
            Choice(_("How was my last hand scored?"), Topic.BEANS),
            *about_rules,
            *last,
        ]
    topics = [Topic.TABLE] if scene.table else []
    topics += [Topic.BEANS, Topic.BALANCE]
    if shop.records(scene.user).exists():
        topics.insert(0 if scene.page.startswith("/wallet/") else len(topics), Topic.RECHARGE)
    is_about_a_game = scene.game or scene.is_puzzle_page
    return (
        [*about_rules, *plain(*topics), *last] if is_about_a_game else [*plain(*topics), *about_rules, *last]
    )
