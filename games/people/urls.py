"""The URLs of handover links, claims and a device's record."""

from django.urls import path

from games.people.views import claims, links, own_link, record, vouching

urlpatterns = [
    path("r/<code>/handover/", links.offer),
    path("r/<code>/seats/<int:seat_id>/handover/", links.offer),
    path("r/<code>/seats/<int:seat_id>/claim/", claims.ask),
    path("r/<code>/claims/admit/", claims.admit),
    path("r/<code>/claims/refuse/", claims.refuse),
    path("r/<code>/claims/done/", claims.stop_waiting),
    path("r/<code>/claims/agree/", vouching.answer, {"agrees": True}),
    path("r/<code>/claims/decline/", vouching.answer, {"agrees": False}),
    path("r/<code>/claims/object/", vouching.object_to),
    path("r/<code>/host/", vouching.ask_to_host),
    path("t/<slug:token>/", links.accept, name="handover"),
    path("t/<slug:label>/open/", links.accept_labelled, name="labelled_link"),
    path("me/", record.record, name="record"),
    path("me/delete/", record.delete_record, name="delete_record"),
    path("me/link/", own_link.show, name="own_link"),
    path("me/link/paste/", own_link.paste, name="paste_link"),
]
