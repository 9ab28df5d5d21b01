"""Generate and serve the API's OpenAPI schema."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import translation
from django.views.decorators.http import require_safe
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator

_TEXT = {"type": "string"}
_ERROR = {"type": "object", "required": ["code", "message"], "properties": {"code": _TEXT, "message": _TEXT}}
_REFUSAL = {"type": "object", "required": ["error"], "properties": {"error": _ERROR}}


class Bearer(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "accounts.credentials.BearerAuthentication"
    name = "token"
    priority = 1

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def only_the_api(endpoints: list[tuple[Any, ...]], **unused: Any) -> list[tuple[Any, ...]]:
    return [endpoint for endpoint in endpoints if endpoint[0].startswith("/api/")]


def add_refusals(result: dict[str, Any], **unused: Any) -> dict[str, Any]:
    result["components"]["responses"] = {
        "Refusal": {"description": "Nothing changed.", "content": {"application/json": {"schema": _REFUSAL}}}
    }
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["default"] = {"$ref": "#/components/responses/Refusal"}
    return result


@cache
def document() -> dict[str, Any]:
    with translation.override("en"):
        return dict(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


@require_safe
def serve(request: HttpRequest) -> HttpResponse:
    return JsonResponse(document())
