"""The JSON parser and the exception handler of the HTTP API."""

import codecs
import io
from collections.abc import Mapping
from typing import IO, Any

from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from rest_framework import exceptions, parsers, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bowang.core.errors import Refusal

MOST_VALUES = 500
"""In one body, as a serializer judges each of them. The longest Hold'em history has half as many."""


class JSONParser(parsers.JSONParser):
    """Also takes a byte-order mark, and refuses nesting that is too deep to read, or too many values."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        body = io.BytesIO(stream.read().removeprefix(codecs.BOM_UTF8))
        try:
            data = super().parse(body, media_type, parser_context)
        except RecursionError:
            raise exceptions.ParseError from None
        _check_size(data)
        return data


def _check_size(data: object) -> None:
    values = [data]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
            if len(values) > MOST_VALUES:
                raise RequestDataTooBig


def validated(serializer_class: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    return _checked(serializer_class(data=request.data))


def validated_query(serializer_class: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    return _checked(serializer_class(data=request.query_params))


def _checked(serializer: serializers.Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    # DRF's views module reads the settings that name this one.
    from rest_framework.views import exception_handler as default_handler

    if isinstance(error, RequestDataTooBig):
        error = Refusal("too_large", _("That request was malformed or too large."), status=413)
    if isinstance(error, Refusal):
        return Response(error.as_json(), status=error.status)
    response = default_handler(error, context)
    if response is not None:
        code = error.default_code if isinstance(error, exceptions.APIException) else "not_found"
        response.data = Refusal(code, _flatten(response.data).encode(errors="replace").decode()).as_json()
    return response


def _flatten(detail: object) -> str:
    if isinstance(detail, dict):
        unnamed = ("detail", "non_field_errors")
        return " ".join(_flatten(v) if k in unnamed else f"{k}: {_flatten(v)}" for k, v in detail.items())
    return " ".join(map(_flatten, detail)) if isinstance(detail, list) else str(detail)
