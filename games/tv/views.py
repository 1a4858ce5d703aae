"""The TV's URL: the room's page view, rendered for an anonymous viewer whatever rights the device has."""

from django.urls import path

from games.room.views.page import room

urlpatterns = [path("r/<code>/tv/", room, {"tv": "1", "template": "tv/page.html"}, name="tv")]
