"""One player's corner of the hall, and the five people who try its doors."""

from datetime import date

from django.test import Client

from accounts import bots, carrying, conversations, first_admin, friends, services, unsaved
from accounts.models import User
from games.registry import GAMES
from games.tables import passes
from games.tables.models import Participant
from games.tables.replays import history, replay_builder
from lobby.butler import tickets
from lobby.butler.answers import saying
from lobby.butler.scene import Scene
from lobby.clubs import members, results, seasons
from lobby.clubs import services as clubs
from lobby.ratings import standings
from lobby.rooms import presets
from lobby.rooms.models import Room
from lobby.social import invitations
from tests.support.clubs import ClubRig
from tests.support.friends import make_friends
from tests.support.recharge import new_codes, new_pack, payer, pending_order
from tests.support.replays import signed_record
from tests.support.tournaments import EventRig

PASSWORD = "plum wine at nine"
# Nobody but the owner is shown these, unless a rule `reveals` them.
SECRETS = (
    "username",
    "message",
    "room_name",
    "code",
    "table",
    "hand",
    "share",
    "card",
    "order",
    "question",
    "own_preset_name",
    "bot_token",
    "bot_token_id",
)
CLUB_SECRETS = (
    "club_code",
    "club_notice",
    "club_note",
    "club_preset_name",
    "club_table",
    "club_card",
    "club_reason",
    "tournament_name",
    "entry_key",
)


class World:
    """The owner hosts a room that has a free seat and a finished hand, and has been invited to another.
    They have an unpaid order, a ticket, and a club that none of the other four is in.

    The stranger is a guest who has met nobody. The blocked player was the owner's friend and had a pass to
    watch. The banned player is still a friend, seated and on the score card: only the ban keeps them out.
    """

    def __init__(self, guest, drive):
        self.recovery_codes = {}
        owner, friend, blocked, banned, self.returning = (
            self._register(guest(), name) for name in ("owner", "friend", "blocked", "banned", "returning")
        )
        self.people = {
            "anonymous": None,
            "stranger": guest(),
            "blocked": blocked,
            "banned": banned,
            "owner": owner,
        }
        self.owner, self.friend = owner, friend
        make_friends(owner, friend, blocked, banned)
        for other in (friend, blocked, banned):
            conversations.send(user=other, friend=owner, text="Only between us")
            conversations.send(user=owner, friend=other, text="Only between us")
        friends.befriend(user=self._register(guest(), "asker"), other=owner)

        players = [owner, banned, self._register(guest(), "partner")]
        table = drive(users=players, game="niuniu", kind="room", seats=5, name="The back room")
        table.deal().play_out()
        replay_builder.build_waiting()
        standings.count_waiting_hands()
        room = Room.objects.create(code="246813", table_id=table.id)
        passes.grant(user=blocked, table_id=room.table_id)
        friends.block(user=owner, other=blocked)
        invitation = invitations.invite(user=friend, friend=owner, listed=GAMES["doudizhu"].listing)
        order = pending_order(owner)
        payer(blocked), payer(banned)
        _batch, (gift,) = new_codes(self.returning)
        ticket = tickets.open_ticket(user=owner, words="A word in private", context=_context(owner))
        own = presets.save(user=owner, name="My own way", listed=GAMES["niuniu"].listing, chosen={})
        self.facts = {
            "own_preset": own.pk,
            "record": signed_record(),
            "own_preset_name": own.name,
            "ticket": ticket.pk,
            "question": "A word in private",
            "order": order.number,
            "offer": new_pack(price=6_00, name="A small bag").offer,
            "gift": gift,
            "owner": owner.nickname,
            "username": owner.username,
            "message": "Only between us",
            "room_name": "The back room",
            "code": room.code,
            "table": table.id,
            "hand": table.table.last.id,
            "commitment": table.table.last.result["commitment"],
            "share": history.share(part=Participant.objects.get(user=owner)),
            "card": table.table.room.card_id(table.id),
            "invitation": invitation.pk,
            "other_table": str(invitation.room.table_id),
            "admin_link": first_admin.issue_token(),
            "carry": carrying.make(user=self.returning),
        }
        self._make_bot()
        self._found_club(ClubRig(guest, table.clock, table.broker, owner))
        self.everybody = self.people | self.club_people
        self.tokens, self.cookies = {}, {}
        for who, user in self.everybody.items():
            if user:
                (client := Client()).force_login(user)
                self.cookies[who] = client.cookies.output(attrs=[], header="", sep=";").strip()
                self.tokens[who] = services.issue_token(user=user)
        User.objects.filter(pk=banned.pk).update(is_active=False)

    def words(self, who):
        """What a rule's {placeholders} stand for when this person calls."""
        user = self.everybody[who]
        account = user if user and not user.is_guest else self.returning
        # The owner turns to their friend, and everybody else to the owner.
        other = self.friend if who == "owner" else self.owner
        return self.facts | {
            "other": other.pk,
            "context": _context(user) if user else "",
            "other_name": other.nickname,
            "own_name": user and user.nickname,
            "login": account.username,
            "password": PASSWORD,
            "recovery_code": self.recovery_codes[account.pk],
            "admin_link": self.facts["admin_link"] if who == "owner" else "admin.forged.link",
        }

    def _make_bot(self):
        """With a token that the owner has not saved yet."""
        bot = bots.create(owner=self.owner, nickname="Tin Uncle")
        token = bots.issue_token(owner=self.owner, bot=bot, until_saved=True)
        self.facts |= {
            "bot": bot.pk,
            "bot_name": bot.nickname,
            "bot_token": token,
            "bot_token_id": bots.id_of(token),
            "bot_secret": unsaved.read(self.owner, unsaved.Kind.BOT_TOKEN, bot.pk).number,
        }

    def _found_club(self, rig):
        """Two regulars have finished a card, and one of them waits at a table for the next."""
        regular, other, removed = rig.add(note="Wang Jianguo"), rig.add(), rig.add()
        applicant, me = rig.applicant(greeting="It is Old Zhao").user, rig.owner
        self.club_people = {
            "member": rig.add().user,
            "applicant": applicant,
            "organiser": rig.add(self._register(rig.guest(), "organiser"), role="organiser").user,
            "removed": removed.user,
        }
        members.remove(me=me, player_id=removed.user_id)
        members.keep_apart(me=me, first_id=regular.user_id, second_id=other.user_id)
        clubs.change(me=me, notice="Wednesday at seven", open_cards=True)
        preset = rig.preset(name="The usual rules")
        [card] = rig.record({regular: 3, other: -3})
        results.correct(me=me, card_id=card, version=0, reason="Misheard", points={}, winners=[other.user_id])
        self.facts |= {
            "club": rig.club.pk,
            "club_name": rig.club.name,
            "club_code": rig.club.code,
            "club_notice": "Wednesday at seven",
            "club_note": regular.note,
            "club_preset": preset,
            "club_preset_name": "The usual rules",
            "club_table": rig.seat(preset, regular).id,
            "club_card": str(card),
            "club_version": 1,
            "club_reason": "Misheard",
            "club_season": seasons.create(me=me, name="Winter", starts_on=date(2027, 1, 1)).pk,
            "regular": regular.user_id,
            "other_regular": other.user_id,
            "applicant": applicant.pk,
        }
        self._hold_tournament(rig, regular.user)

    def _hold_tournament(self, club, regular):
        """In person, so that it takes nobody's seat. `entry` and `competitor` are the regular's."""
        rig = EventRig(club, "niuniu", "league", in_person=True, seats=4, minutes=30, name="The Autumn Cup")
        for user in (regular, self.owner, self.club_people["organiser"], self.club_people["member"]):
            rig.enter(user)
        entry = rig.start().entry(regular)
        self.facts |= {
            "tournament": rig.id,
            "tournament_name": rig.event.name,
            "entry": entry.pk,
            "entry_key": entry.key,
            "competitor": entry.players.get().pk,
            "pairing": rig.pairings()[0].pk,
        }

    def _register(self, user, name):
        services.register(user=user, username=f"{name}.login", password=PASSWORD)
        services.update_profile(user=user, nickname=f"Uncle {name}", avatar="ox")
        self.recovery_codes[user.pk] = services.new_recovery_code(user=user)
        return user


def _context(user):
    return tickets.seal(user, Scene(None), saying("I don't know."))
