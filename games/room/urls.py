"""URL patterns for a room's page, panels, taps and socket."""

from django.urls import URLPattern, URLResolver, include, path

from games.room.live.consumers import RoomConsumer
from games.room.views import page, plans, seating, table
from games.room.views.panels import seats, serving

# Regions use relative URLs, so that one rendering serves every room.
room_patterns = [
    path("", page.room, name="room"),
    path("live/", page.is_live, name="is_live"),
    path("act/", table.act),
    path("screen/", page.screen),
    path("panel/<slug:name>/", serving.panel),
    path("sit/", seating.sit),
    path("rename/", seating.rename_self),
    path("add/", seating.add),
    path("fill/", seating.fill),
    path("grow/", seating.grow),
    path("address/", seating.address),
    path("deal/", seating.deal),
    path("deal/real/", seating.deal_real_cards),
    path("again/", seating.again),
    path("seats/<int:seat_id>/rename/", seating.rename),
    path("seats/<int:seat_id>/move/", seating.move),
    path("seats/<int:seat_id>/remove/", seating.remove),
    path("seats/<int:seat_id>/judge/", seating.swap_judge),
    path("seats/<int:seat_id>/card/", seats.show_card),
    path("plan/", plans.record),
    path("hands/", table.hands),
    path("end-early/", table.end_early),
    path("ask-wolves/", table.ask_wolves),
    path("skip/", table.skip),
    path("clock/", table.clock),
    path("undo/", table.undo),
    path("rewind/", table.rewind),
    path("abandon/", table.abandon),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("r/<code>/", include(room_patterns)),
    path("me/deals/", page.deals, name="deals"),
]
websocket_urlpatterns = [path("r/<str:code>/socket/", RoomConsumer.as_asgi())]  # type: ignore[arg-type]
