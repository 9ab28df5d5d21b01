"""The API routes for a club's members and applicants, and for keeping two members apart."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bowang.core.http.api import validated
from lobby.clubs import access, members
from lobby.clubs.access import Role
from lobby.clubs.api.base import ClubPlayer, ClubView
from lobby.clubs.models import Membership


class ClubEntrant(serializers.Serializer[Any]):
    player = serializers.SerializerMethodField()
    since = serializers.DateTimeField()

    @extend_schema_field(ClubPlayer)
    def get_player(self, member: Membership) -> object:
        return ClubPlayer(access.person(member.user, member.note)).data


class ClubMember(ClubEntrant):
    role = serializers.ChoiceField(Role.values)


class ClubApplicant(ClubEntrant):
    greeting = serializers.CharField()
    was_removed = serializers.BooleanField(help_text="They were removed or turned down before.")


class MemberNote(serializers.Serializer[Any]):
    note = serializers.CharField(default="", allow_blank=True, help_text="Their real name.")


class MemberRole(serializers.Serializer[Any]):
    role = serializers.ChoiceField(Role.values, help_text="`owner` hands the club over.")


class SeparatedPair(serializers.Serializer[Any]):
    first = ClubPlayer()
    second = ClubPlayer()


class Members(ClubView):
    @extend_schema(responses=ClubMember(many=True))
    def get(self, request: Request, club: int) -> Response:
        """A club's members, the newest first."""
        return self.paged(ClubMember, members.roster(self.me()))


class Applicants(ClubView):
    @extend_schema(responses=ClubApplicant(many=True))
    def get(self, request: Request, club: int) -> Response:
        """Those who wait to join. For organisers."""
        return self.paged(ClubApplicant, members.applicants(self.me()))


class Member(ClubView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, club: int, member: int) -> Response:
        """Remove a member, or turn an applicant down. For organisers; only the owner removes one of those."""
        members.remove(me=self.me(), player_id=member)
        return Response(status=204)


class Approval(ClubView):
    @extend_schema(request=MemberNote, responses=ClubMember)
    def post(self, request: Request, club: int, applicant: int) -> Response:
        """Let an applicant in. Twice is harmless. For organisers."""
        me = self.me(Role.ORGANISER)
        approved = members.approve(me=me, player_id=applicant, **validated(MemberNote, request))
        return Response(ClubMember(approved).data)


class Note(ClubView):
    @extend_schema(request=MemberNote, responses=ClubMember)
    def put(self, request: Request, club: int, member: int) -> Response:
        """Note a member's real name. For organisers."""
        me = self.me(Role.ORGANISER)
        noted = members.set_note(me=me, player_id=member, **validated(MemberNote, request))
        return Response(ClubMember(noted).data)


class Appointment(ClubView):
    @extend_schema(request=MemberRole, responses=ClubMember)
    def put(self, request: Request, club: int, member: int) -> Response:
        """Make a member an organiser, an ordinary member or the owner. For the owner."""
        me, role = self.me(Role.OWNER), Role(validated(MemberRole, request)["role"])
        return Response(ClubMember(members.set_role(me=me, player_id=member, role=role)).data)


class Separations(ClubView):
    pagination_class = None

    @extend_schema(responses=SeparatedPair(many=True))
    def get(self, request: Request, club: int) -> Response:
        """The pairs who are never seated together. For organisers."""
        pairs = [{"first": first, "second": second} for first, second in members.separations(self.me())]
        return Response(SeparatedPair(pairs, many=True).data)


class Pair(ClubView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, club: int, first: int, second: int) -> Response:
        """Keep two members apart, from their next seat on. For organisers."""
        members.keep_apart(me=self.me(), first_id=first, second_id=second)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club: int, first: int, second: int) -> Response:
        """Let two members sit together again. For organisers."""
        members.allow_together(me=self.me(), first_id=first, second_id=second)
        return Response(status=204)


urlpatterns = [
    path("clubs/<int:club>/members/", Members.as_view()),
    path("clubs/<int:club>/members/<int:member>/", Member.as_view()),
    path("clubs/<int:club>/members/<int:member>/note/", Note.as_view()),
    path("clubs/<int:club>/members/<int:member>/role/", Appointment.as_view()),
    path("clubs/<int:club>/applicants/", Applicants.as_view()),
    path("clubs/<int:club>/applicants/<int:applicant>/approve/", Approval.as_view()),
    path("clubs/<int:club>/separations/", Separations.as_view()),
    path("clubs/<int:club>/separations/<int:first>/<int:second>/", Pair.as_view()),
]
