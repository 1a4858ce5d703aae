"""The TV's page, which is the room's page with none of its device's rights."""

from django.urls import path

from games.room.views.page import room

urlpatterns = [path("r/<code>/tv/", room, {"tv": "1", "template": "tv/page.html"}, name="tv")]
