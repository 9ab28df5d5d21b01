from django.urls import path
from rest_framework.decorators import api_view, authentication_classes, permission_classes
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import services, sessions
from bowang.core.addresses import client_address


@api_view(["POST"])
@authentication_classes([])
@permission_classes([])
def guests(request: Request) -> Response:
    user = services.create_guest(address=client_address(request))
    profile = {"id": user.pk, "nickname": user.nickname, "avatar": user.avatar}
    return Response({"token": services.issue_token(user=user), "user": profile}, status=201)


@api_view(["DELETE"])
def session(request: Request) -> Response:
    if request.auth:
        request.auth.delete()
        services.recheck_sockets(user_id=sessions.signed_in(request).pk)
    else:
        sessions.sign_out(request)
    return Response(status=204)


urlpatterns = [path("guests/", guests), path("session/", session)]
