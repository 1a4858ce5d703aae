from django.urls import include, path
from django.views.i18n import set_language

from werewolf.server import assets
from werewolf.server.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("language/", set_language, name="set_language"),
    path("static/<path:name>", assets.serve),
    path("", include("games.urls")),
]

handler400 = "games.views.errors.bad_request"
handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
