"""A hall whose regulars have spent an evening in it, so that every page has something to show.

`stage` runs in a process of the hall's own, before it serves.
"""

import json
from datetime import date

from django.conf import settings
from django.test import Client

from accounts import bots, conversations, first_admin, friends, services
from bowang.core import clock
from bowang.demo import play
from games.registry import GAMES
from games.tables import seating
from games.tables.replays import history, replay_builder
from games.tables.scheduling import dealing
from games.tables.storage import score_cards
from lobby.catalogue import favourites
from lobby.clubs import members, results, seasons, tables
from lobby.clubs import services as clubs
from lobby.hall.models import Announcement
from lobby.ratings import standings
from lobby.rooms import presets
from lobby.rooms import services as rooms
from lobby.social import invitations
from lobby.tournaments import desk, entries, planning
from lobby.tournaments import results as event_results
from tests.support.clubs import ClubRig
from tests.support.friends import make_friends
from tests.support.recharge import new_codes, paid_order, payer, pending_order
from tests.support.replays import signed_record
from tests.support.tables import fixed_seeds

# The longest that a nickname may be, in wide characters and in a word that cannot be broken.
_NICKNAMES = ["阿宝", "春江潮水连海平海上明月共潮生滟滟", "WWWWWWWWWWWWWWWW", "Lin", "老周", "小满", "Moss"]


def stage():
    """Prints the session cookies, and what goes into the pages' addresses."""
    time = play.Time(clock.now_ms() - 3600_000)
    real_clock, clock.now_ms, dealing.new_seed = clock.now_ms, lambda: time.ms, fixed_seeds()
    regular, friend, rival, asker, blocked, host, guest = map(_player, _NICKNAMES)
    payer(regular)

    play.bean_table(time, "mahjong2", [regular, friend], hands=1, bots=False)
    play.room(time, [regular, friend, rival])
    for player in (regular, friend, rival):
        seating.stand_up(user=player)
    clock.now_ms = real_clock
    replay_builder.build_waiting()
    standings.count_waiting_hands()
    favourites.mark(user=regular, listed=GAMES["doudizhu"].listing, on=True)

    make_friends(regular, friend, rival, host)
    friends.befriend(user=asker, other=regular)
    friends.block(user=regular, other=blocked)
    conversations.send(user=regular, friend=friend, text="今晚八点，老地方？")
    conversations.send(user=friend, friend=regular, text="好啊，" + "ha" * 40)
    room = rooms.create(
        user=host,
        listed=GAMES["mahjong-sichuan"].listing,
        seats=None,
        options={},
        name="周五夜场",
        password="8",
    )
    rooms.join(user=friend, room=room, invited=True)
    invitations.invite(user=host, friend=regular, listed=None)
    full = rooms.create(user=asker, listed=GAMES["xiangqi"].listing, seats=None, options={}, spectators=False)
    rooms.join(user=rival, room=full)

    club = _club(regular, friend, rival, host, applicants=[asker, guest])
    new_codes(payer(host))
    part = history.played_by(regular, game="mahjong2").get()
    Announcement.objects.create(zh_hans="周五晚八点有比赛。", en="A match on Friday.", starts_at=clock.now())
    own = presets.save(user=regular, name="W" * 24, listed=GAMES["mahjong-sichuan"].listing, chosen={})
    regular.refresh_from_db()
    bot = bots.create(owner=regular, nickname="W" * 15)
    bots.issue_token(owner=regular, bot=bot, until_saved=True)
    words = {
        "bot": bot.pk,
        "own_preset": own.pk,
        "record": signed_record(),
        "player": friend.pk,
        "regular": regular.pk,
        "code": room.code,
        "full": full.code,
        "hand": str(part.hand_id),
        "share": history.share(part=part),
        "card": str(score_cards.rows_of(regular).get(card__owner="").card_id),
        "paid": paid_order(regular, 6_00, 6_000).number,
        "unpaid": pending_order(regular).number,
        "admin_link": first_admin.issue_token(),
    }
    print(
        json.dumps(
            {
                "words": words | club,
                "cookies": {
                    "regular": _cookie(regular),
                    "organiser": _cookie(regular),
                    "guest": _cookie(guest),
                },
            }
        )
    )


def _club(owner, *others, applicants):
    """Its names are as long as they may be. It has a table, a pair kept apart and two amended cards."""
    rig = ClubRig(None, owner=owner, name="春江潮水连海平海上明月共潮生滟滟随波千万里牌友会")
    me = rig.owner
    first, second, third = (
        rig.add(each, note) for each, note in zip(others, ("W" * 24, "王建国", ""), strict=True)
    )
    for each in applicants:
        rig.applicant(each, greeting="我是老周介绍来的，" + "ha" * 15)
    clubs.change(me=me, notice="周三晚七点，老地方。\n" + "ha" * 40)
    members.keep_apart(me=me, first_id=first.user_id, second_id=second.user_id)
    preset = rig.preset("guandan", "W" * 24, seats=4)
    card, struck = rig.record(
        *[{me: 12_000, first: 12_000, second: -12_000, third: -12_000}] * 2, game="guandan"
    )
    results.correct(
        me=me, card_id=card, version=0, reason="ha" * 40, points={me.user_id: 0, third.user_id: 0}
    )
    results.strike(me=me, card_id=struck, version=0, reason="练习局")
    return {
        **_tournaments(owner, rig.club, others[0]),
        "club": rig.club.pk,
        "club_code": rig.club.code,
        "preset": preset,
        "club_table": tables.sit(me=rig.add(_player("早到")), preset_id=preset),
        "club_card": str(card),
        "season": seasons.create(
            me=me, name="冬季联赛", starts_on=date(2020, 1, 1), ends_on=date(2999, 1, 1)
        ).pk,
    }


def _tournaments(owner, club, partner):
    """In person: one that is finished, and one whose first round is paired."""
    groups = [[owner.pk, partner.pk], ["W" * 20, "春江潮水连海平海上明月共潮生"], ["张伟", "王芳"]]
    made = []
    for name in ("秋季赛", "W" * 24):
        event = planning.create(
            user=owner, club_id=club.pk, name=name, game="guandan", system="swiss", rounds=1, in_person=True
        )
        entries.add(event=event, user=owner, groups=groups)
        desk.start(event=event, user=owner)
        made.append((event, event.pairings.get(number=1)))
    (finished, played), (event, pairing) = made
    figures = event_results.Figures(levels=["A+", "J"])
    event_results.decide(event=finished, user=owner, pairing_id=played.pk, figures=figures)
    entry = event.entries.get(pk=pairing.entries[0])
    return {
        "finished": finished.pk,
        "event": event.pk,
        "pairing": pairing.pk,
        "entry": entry.pk,
        "entry_key": entry.key,
    }


def _player(nickname):
    user = services.create_guest(address=nickname)
    services.update_profile(user=user, nickname=nickname, avatar=user.avatar)
    return user


def _cookie(user):
    (client := Client()).force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value
