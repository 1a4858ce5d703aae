from django.urls import include, path

from games.views import (
    claims,
    devices,
    hall,
    merging,
    own_link,
    panels,
    records,
    reference,
    room,
    seating,
    setup,
    table,
)
from games.views.owner import page as owner_page

# The room's partials address these by relative paths, so that one rendering serves every room.
room_patterns = [
    path("", room.room, name="room"),
    path("tv/", room.room, {"tv": True}, name="tv"),
    path("screen/", room.screen),
    path("panel/<slug:name>/", panels.panel),
    path("sit/", seating.sit),
    path("leave/", seating.leave),
    path("add/", seating.add),
    path("fill/", seating.fill),
    path("address/", seating.address),
    path("deal/", seating.deal),
    path("deal/real/", seating.deal_real_cards),
    path("again/", seating.again),
    path("handover/", devices.offer),
    path("claims/admit/", claims.admit),
    path("claims/refuse/", claims.refuse),
    path("claims/done/", claims.stop_waiting),
    path("seats/<int:seat_id>/claim/", claims.ask),
    path("seats/<int:seat_id>/rename/", seating.rename),
    path("seats/<int:seat_id>/move/", seating.move),
    path("seats/<int:seat_id>/remove/", seating.remove),
    path("seats/<int:seat_id>/judge/", seating.swap_judge),
    path("seats/<int:seat_id>/handover/", devices.offer),
    path("seats/<int:seat_id>/card/", panels.show_card),
    path("act/", table.act),
    path("hands/", table.hands),
    path("skip/", table.skip),
    path("clock/", table.clock),
    path("undo/", table.undo),
    path("rewind/", table.rewind),
    path("abandon/", table.abandon),
    path("mvp/", table.mvp),
]

urlpatterns = [
    path("r/<str:code>/", include(room_patterns)),
    path("t/<slug:token>/", devices.accept, name="handover"),
    path("rules/", include(reference.urlpatterns)),
    path("owner/", include(owner_page.urlpatterns)),
    *hall.urlpatterns,
    *setup.urlpatterns,
    *records.urlpatterns,
    *merging.urlpatterns,
    *own_link.urlpatterns,
]
