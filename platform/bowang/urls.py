"""The root URL configuration, which joins the apps' routes to the server's own."""

from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from django.views.i18n import set_language

import accounts.api
import lobby.urls
import wallet.api
import wallet.notice_views
from bowang.server import address_check, error_pages, home_screen, monitoring, schema, script_messages

urlpatterns = [
    *monitoring.urlpatterns,
    path("favicon.ico", RedirectView.as_view(url="/static/art/icon.svg")),
    path("api/v1/schema/", schema.serve),
    path(
        "api/v1/", include([*accounts.api.urlpatterns, *wallet.api.urlpatterns, *lobby.urls.api_urlpatterns])
    ),
    path("admin/", admin.site.urls),
    path("language/", set_language, name="set_language"),
    path("messages.js", script_messages.serve, name="js_messages"),
    *address_check.urlpatterns,
    *home_screen.urlpatterns,
    *wallet.notice_views.urlpatterns,
    path("account/", include("accounts.urls")),
    path("wallet/", include("wallet.urls")),
    path("", include("lobby.urls")),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
