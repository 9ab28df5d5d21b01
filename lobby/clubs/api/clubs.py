"""The API routes that found, join, change, leave and dissolve a club."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.sessions import signed_in
from bowang.core.http.addresses import client_address
from bowang.core.http.api import validated, validated_query
from lobby.clubs import access, members, services
from lobby.clubs.access import Role, Status
from lobby.clubs.api.base import ClubView
from lobby.clubs.models import Club, Membership

_STATUSES = [Status.MEMBER.value, Status.WAITING.value]


class NewClub(serializers.Serializer[Any]):
    name = serializers.CharField()
    approval = serializers.BooleanField(default=True, help_text="Whether newcomers wait for an organiser.")


class ClubChanges(serializers.Serializer[Any]):
    name = serializers.CharField(required=False)
    approval = serializers.BooleanField(required=False)
    open_cards = serializers.BooleanField(required=False)
    notice = serializers.CharField(required=False, allow_blank=True, help_text="Empty takes it down.")


class ClubDetails(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    code = serializers.CharField(help_text="Eight digits.")
    approval = serializers.BooleanField()
    open_cards = serializers.BooleanField(help_text="Whether members see each other's cards.")
    notice = serializers.CharField(help_text="Plain text, never markup.")
    notice_at = serializers.DateTimeField(allow_null=True)
    members = serializers.IntegerField()
    role = serializers.ChoiceField(Role.values, help_text="Yours.")


class OwnClub(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="club_id")
    name = serializers.CharField(source="club.name")
    status = serializers.ChoiceField(_STATUSES)
    role = serializers.ChoiceField(Role.values)


class ClubCode(serializers.Serializer[Any]):
    code = serializers.CharField()


class ClubApplication(ClubCode):
    greeting = serializers.CharField(
        default="", allow_blank=True, help_text="Tells the organisers who you are."
    )


class ClubPreview(serializers.Serializer[Any]):
    name = serializers.CharField()
    members = serializers.IntegerField()
    approval = serializers.BooleanField()


class JoinedClub(serializers.Serializer[Any]):
    club = serializers.IntegerField(source="club_id")
    status = serializers.ChoiceField(_STATUSES)


class Clubs(ClubView):
    @extend_schema(responses=OwnClub(many=True))
    def get(self, request: Request) -> Response:
        """The clubs that you are in, or wait to join."""
        return self.paged(OwnClub, access.clubs_of(signed_in(request)))

    @extend_schema(request=NewClub, responses={201: ClubDetails})
    def post(self, request: Request) -> Response:
        """Found a club. You must be registered."""
        me = services.found(user=signed_in(request), **validated(NewClub, request))
        return Response(_details(me, me.club), status=201)


class Joining(ClubView):
    @extend_schema(parameters=[ClubCode], responses=ClubPreview)
    def get(self, request: Request) -> Response:
        """See which club a code leads to."""
        club = _by_code(request, validated_query(ClubCode, request)["code"])
        return Response({"name": club.name, "members": members.size(club), "approval": club.approval})

    @extend_schema(request=ClubApplication, responses=JoinedClub)
    def post(self, request: Request) -> Response:
        """Join a club, or ask to. Twice is harmless."""
        sent = validated(ClubApplication, request)
        club = _by_code(request, sent["code"])
        return Response(
            JoinedClub(members.join(user=signed_in(request), club=club, greeting=sent["greeting"])).data
        )


class OneClub(ClubView):
    @extend_schema(responses=ClubDetails)
    def get(self, request: Request, club: int) -> Response:
        """A club's code, settings and notice."""
        me = self.me()
        return Response(_details(me, me.club))

    @extend_schema(request=ClubChanges, responses=ClubDetails)
    def patch(self, request: Request, club: int) -> Response:
        """Change a club's name or settings, or post a notice. For organisers."""
        me = self.me(Role.ORGANISER)
        return Response(_details(me, services.change(me=me, **validated(ClubChanges, request))))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club: int) -> Response:
        """Dissolve a club and its tables, for good. For the owner."""
        services.dissolve(me=self.me())
        return Response(status=204)


class Code(ClubView):
    @extend_schema(request=None, responses=ClubDetails)
    def post(self, request: Request, club: int) -> Response:
        """Replace a club's code, so that old links stop working. For organisers."""
        me = self.me()
        return Response(_details(me, services.renew_code(me=me)))


class Leaving(ClubView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, club: int) -> Response:
        """Leave a club, or withdraw your application."""
        members.leave(me=access.member_or_applicant(signed_in(request), club))
        return Response(status=204)


def _by_code(request: Request, code: str) -> Club:
    return access.by_code(code=code, address=client_address(request), user_id=request.user.pk)


def _details(me: Membership, club: Club) -> object:
    return ClubDetails(vars(club) | {"members": members.size(club), "role": me.role}).data


urlpatterns = [
    path("clubs/", Clubs.as_view()),
    path("clubs/join/", Joining.as_view()),
    path("clubs/<int:club>/", OneClub.as_view()),
    path("clubs/<int:club>/code/", Code.as_view()),
    path("clubs/<int:club>/membership/", Leaving.as_view()),
]
