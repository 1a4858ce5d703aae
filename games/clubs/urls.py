"""The URLs of a club's pages, and of its taps in a room."""

from django.urls import URLPattern, URLResolver, include, path

from games.clubs.views import (
    at_table,
    founding,
    members,
    own_items,
    paper,
    paper_mending,
    pasting,
    record,
    results,
    rooms,
    season_setup,
    settings,
)
from games.clubs.views.moving import asking_first
from games.clubs.views.visit import organising, reading

save_season = organising(asking_first(season_setup.save), season_setup.page)
delete_season = organising(asking_first(season_setup.delete), season_setup.page)
save_teams = organising(season_setup.save_teams, season_setup.teams_page)
save_mended = organising(asking_first(paper_mending.save), paper_mending.page, paper_mending.its_room)
forget_guests = organising(members.forget_guests, members.page, members.their_rooms)
remove_organiser = organising(asking_first(settings.remove_organiser), settings.page, settings.her_rooms)

member_patterns = [
    path("", reading(results.member), name="club_member"),
    path("rename/", organising(members.rename, results.member), name="club_rename"),
    path("remove/", organising(members.remove, results.member), name="club_remove"),
    path("merge/", organising(members.merge, results.member), name="club_merge"),
    path("part/", organising(members.part, results.member), name="club_part"),
    path("forget/", organising(members.forget, results.member, members.his_rooms), name="club_forget"),
]

club_patterns: list[URLPattern | URLResolver] = [
    path("", reading(results.home), name="club"),
    path("standings/", reading(results.latest_standings)),
    path("tv/", reading(results.tv), name="club_tv"),
    path("picture/", reading(results.picture), name="club_picture"),
    path("games/", reading(results.games), name="club_games"),
    path("games/<int:pk>/mend/", reading(paper_mending.page), name="club_mend"),
    path("games/<int:pk>/mend/save/", save_mended),
    path("games.csv", reading(results.spreadsheet), name="club_csv"),
    path("record/", reading(record.page), name="club_record"),
    path(
        "record/reverse/", organising(asking_first(record.reverse), record.page, record.its_room), name="club_reverse"
    ),
    path("rooms/", organising(asking_first(rooms.take_in), results.home, rooms.own_room), name="club_take_room"),
    path("rooms/all/", reading(rooms.page), name="club_rooms"),
    path("rooms/detach/", organising(asking_first(rooms.detach), rooms.page, rooms.clubs_room), name="club_detach"),
    path("members/<int:pk>/", include(member_patterns)),
    path("roster/", reading(members.page), name="club_roster"),
    path("roster/read/", pasting.read, name="club_read"),
    path("roster/add/", organising(pasting.add, pasting.preview), name="club_add"),
    path("roster/guests/", organising(members.take_guests, members.page), name="club_guests"),
    path("roster/guests/forget/", forget_guests, name="club_forget_guests"),
    path("seasons/new/", reading(season_setup.page), name="club_season"),
    path("seasons/new/save/", save_season, name="club_save_season"),
    path("seasons/<int:pk>/", reading(season_setup.page), name="club_season"),
    path("seasons/<int:pk>/save/", save_season, name="club_save_season"),
    path("seasons/<int:pk>/delete/", delete_season, name="club_delete_season"),
    path("seasons/<int:pk>/teams/", reading(season_setup.teams_page), name="club_teams"),
    path("seasons/<int:pk>/teams/save/", save_teams, name="club_save_teams"),
    path("items/", reading(own_items.page), name="club_items"),
    path("items/save/", organising(own_items.save, own_items.page), name="club_save_item"),
    path("paper/", reading(paper.page), name="club_paper"),
    path("paper/save/", organising(paper.save, paper.page)),
    path("settings/", reading(settings.page), name="club_settings"),
    path("settings/save/", organising(settings.save, settings.page), name="club_save"),
    path("settings/link/", organising(settings.replace_link, settings.page), name="club_replace_link"),
    path("settings/invite/", organising(settings.invite, settings.page), name="club_invite"),
    path("settings/remove/", remove_organiser, name="club_remove_organiser"),
    path("settings/delete/", organising(settings.delete, settings.page), name="club_delete"),
]

room_patterns = [
    path("draw/seats/", at_table.shuffle),
    path("draw/present/", at_table.mark_present),
    path("draw/tables/", at_table.split),
    path("roster/", at_table.names),
    path("roster/enrol/", at_table.enrol_guests),
    path("standings/", at_table.standings, name="room_standings"),
    path("standings/show/", at_table.show_standings),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("clubs/", founding.clubs, name="clubs"),
    path("c/<slug:key>/", include(club_patterns)),
    path("r/<code>/", include(room_patterns)),
]
