from django.urls import include, path
from django.views.i18n import set_language

from werewolf.server import assets
from werewolf.server.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("language/", set_language, name="set_language"),
    path("static/<path:name>", assets.serve),
    path("", include("games.site")),
]

handler400 = "games.common.errors.bad_request"
handler404 = "games.common.errors.not_found"
handler500 = "games.common.errors.server_error"
