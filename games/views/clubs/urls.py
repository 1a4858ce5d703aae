from django.urls import URLPattern, URLResolver, include, path

from games.views.clubs import at_table, founding, members, picture, points, results, rooms, season_setup, settings
from games.views.clubs.visit import organising, reading

member_patterns = [
    path("", reading(results.member), name="club_member"),
    path("rename/", organising(members.rename, results.member), name="club_rename"),
    path("remove/", organising(members.remove, results.member), name="club_remove"),
    path("merge/", organising(members.merge, results.member), name="club_merge"),
    path("part/", organising(members.part, results.member), name="club_part"),
]

club_patterns: list[URLPattern | URLResolver] = [
    path("", reading(results.home), name="club"),
    path("standings/", reading(results.latest_standings), name="club_standings"),
    path("tv/", reading(results.tv), name="club_tv"),
    path("picture/", reading(picture.season), name="club_picture"),
    path("games/", reading(results.games), name="club_games"),
    path("games.csv", reading(results.spreadsheet), name="club_csv"),
    path("rooms/", rooms.take_in, name="club_take_room"),
    path("members/<int:pk>/", include(member_patterns)),
    path("roster/", reading(members.page), name="club_roster"),
    path("roster/read/", organising(members.read, members.page), name="club_read"),
    path("roster/add/", organising(members.add, members.reading_again), name="club_add"),
    path("roster/guests/", organising(members.take_guests, members.page), name="club_guests"),
    path("seasons/new/", reading(season_setup.page), name="club_season"),
    path("seasons/new/save/", organising(season_setup.save, season_setup.page), name="club_save_season"),
    path("seasons/<int:pk>/", reading(season_setup.page), name="club_season"),
    path("seasons/<int:pk>/save/", organising(season_setup.save, season_setup.page), name="club_save_season"),
    path("seasons/<int:pk>/delete/", organising(season_setup.delete, season_setup.page), name="club_delete_season"),
    path("settings/", reading(settings.page), name="club_settings"),
    path("settings/save/", organising(settings.save, settings.page), name="club_save"),
    path("settings/link/", organising(settings.replace_link, settings.page), name="club_replace_link"),
    path("settings/invite/", organising(settings.invite, settings.page), name="club_invite"),
    path("settings/remove/", organising(settings.remove_organiser, settings.page), name="club_remove_organiser"),
    path("settings/delete/", organising(settings.delete, settings.page), name="club_delete"),
]

room_patterns = [
    path("foul/", at_table.foul),
    path("draw/seats/", at_table.shuffle),
    path("draw/present/", at_table.mark_present),
    path("draw/tables/", at_table.split),
    path("roster/", at_table.names),
    path("roster/enrol/", at_table.enrol_guests),
    path("standings/", at_table.standings, name="room_standings"),
    path("standings/show/", at_table.show_standings),
    path("scores/<int:pk>/", points.row, name="score_row"),
]

urlpatterns = [
    path("clubs/", founding.clubs, name="clubs"),
    path("c/<slug:key>/", include(club_patterns)),
    path("r/<str:code>/", include(room_patterns)),
    path("m/<slug:token>/points/", points.game, name="points"),
]
