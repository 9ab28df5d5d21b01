"""The API route that reports a player."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.http.api import validated
from lobby.moderation import reports
from lobby.moderation.models import Report


class NewReport(serializers.Serializer[Any]):
    player = serializers.IntegerField(source="player_id", min_value=1, max_value=2**63 - 1)
    reason = serializers.ChoiceField(Report.Reason.values)
    note = serializers.CharField(max_length=reports.LONGEST_NOTE, allow_blank=True, default="")
    table = serializers.UUIDField(
        source="table_id", allow_null=True, default=None, help_text="Where it happened, if at a table."
    )


class FiledReport(serializers.Serializer[Any]):
    id = serializers.IntegerField()


class Reports(APIView):
    @extend_schema(request=NewReport, responses={201: FiledReport})
    def post(self, request: Request) -> Response:
        """Report a player to the staff."""
        report = reports.file(user=signed_in(request), **validated(NewReport, request))
        return Response(FiledReport(report).data, status=201)


urlpatterns = [path("reports/", Reports.as_view())]
