"""The API routes that export and delete an account."""

from typing import Any

from django.http import StreamingHttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import forms, sessions
from accounts.api.forms import cleaned, password_field
from bowang.core.http.api import validated
from lobby.privacy import services as privacy


class DeletionConsent(serializers.Serializer[Any]):
    current = password_field(required=False, help_text="A registered player's password.")
    confirm = serializers.BooleanField(required=False, help_text="A guest sends true.")


class Export(APIView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download what the hall keeps about you."""
        return privacy.export(user=sessions.signed_in(request))


class Deletion(APIView):
    @extend_schema(request=DeletionConsent, responses={204: None})
    def post(self, request: Request) -> Response:
        """Delete your account for good. Refused in mid-hand."""
        user = sessions.signed_in(request)
        cleaned(forms.deletion_form(validated(DeletionConsent, request), user))
        privacy.delete(user=user)
        if not request.auth:
            sessions.sign_out(request)
        return Response(status=204)


urlpatterns = [path("me/export/", Export.as_view()), path("me/deletion/", Deletion.as_view())]
