"""The API routes that export finished hands and import records."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.http.addresses import shareable_url
from bowang.core.http.api import validated, validated_query
from games.registry import GAMES
from games.tables.replays.hand_access import hand_for
from lobby.history import exports, study

_FORMATS = [each for entry in GAMES.values() for each in entry.listing.formats]
_EXPORT = [
    OpenApiParameter("as", str, enum=sorted({"json", *(each.id for each in _FORMATS)}), default="json"),
    OpenApiParameter(
        "step", int, description="For a position: the step of the replay. By default, the last."
    ),
    OpenApiParameter("ply", int, description="For a position: after only so many of that step's moves."),
]
_FILES: dict[Any, Any] = {(200, each.media_type): OpenApiTypes.STR for each in _FORMATS}


class BulkQuery(serializers.Serializer[Any]):
    game = serializers.CharField(max_length=64, default="", allow_blank=True)
    before = serializers.UUIDField(default=None, help_text="One of your hands. Only earlier ones are sent.")
    steps = serializers.BooleanField(default=False, help_text="Include them, as `bowang verify` needs.")


class RecordText(serializers.Serializer[Any]):
    text = serializers.CharField(help_text="PGN, FEN or SGF.", trim_whitespace=False)
    game = serializers.CharField(
        max_length=64, default="", allow_blank=True, help_text="By default, the text tells."
    )
    number = serializers.IntegerField(default=1, help_text="Which game, if the text holds several.")


class ImportedRecord(serializers.Serializer[Any]):
    game = serializers.CharField()
    url = serializers.URLField(help_text="Its replay.")
    games = serializers.IntegerField(help_text="How many the text holds.")
    names = serializers.ListField(
        child=serializers.CharField(allow_blank=True), help_text="In order of moving."
    )
    options = serializers.DictField(child=serializers.CharField(allow_blank=True))
    moves = serializers.ListField(child=serializers.CharField())
    reason = serializers.CharField(allow_blank=True, help_text="Empty if the text gives no result.")
    winner = serializers.IntegerField(allow_null=True, help_text="0 for whoever moved first.")


class _File(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Only a refusal is JSON, so a client may ask for the file's own type."""
        return super().perform_content_negotiation(request, force=True)


class Download(_File):
    @extend_schema(parameters=_EXPORT, responses=_FILES | {(200, "application/json"): OpenApiTypes.OBJECT})
    def get(self, request: Request, key: UUID | str) -> HttpResponse:
        """A finished hand as a file: PGN, FEN, SGF, PHH or mjai, as its game offers."""
        return exports.of_hand(request, hand_for(request.user, key))


class BulkDownload(_File):
    @extend_schema(
        operation_id="hands_download_all",
        parameters=[BulkQuery],
        responses={(200, "application/x-ndjson"): OpenApiTypes.STR},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """Your finished hands, one to a line, newest first. A `Link` header leads to any that remain."""
        return exports.in_bulk(request, signed_in(request), **validated_query(BulkQuery, request))


class Study(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(request=RecordText, responses=ImportedRecord)
    def post(self, request: Request) -> Response:
        """Check a record by the rules, and get a link to its replay. Nothing is stored."""
        sent = validated(RecordText, request)
        listed, record = study.read(request, sent.pop("text"), **sent)
        found = {"game": listed.game.id, "url": shareable_url(request, study.address(listed, record))}
        return Response(ImportedRecord(record._asdict() | found).data)


urlpatterns = [
    path("hands/download/", BulkDownload.as_view()),
    path("hands/<uuid:key>/download/", Download.as_view()),
    path("shared/<slug:key>/download/", Download.as_view(permission_classes=[AllowAny])),
    path("study/", Study.as_view()),
]
