"""The URLs of a tournament: the organiser's under the club's link, and everybody's under its own."""

from django.urls import URLPattern, URLResolver, include, path

from games.clubs.views.moving import asking_first
from games.clubs.views.visit import organising, reading
from games.common.passphrase import behind_passphrase
from games.tournaments.views import desk, entrant, people, plan, results, rounds, wall
from games.tournaments.views.common import its_rooms

table_patterns = [
    path("seat/", behind_passphrase(organising(rounds.seat_again, desk.page, its_rooms))),
    path("skip/", organising(rounds.skip, desk.page)),
    path("keep/", organising(rounds.keep_result, desk.page, rounds.rooms_of_games)),
    path("paper/", reading(rounds.paper_page)),
    path("paper/save/", organising(rounds.save_paper, rounds.paper_page, its_rooms)),
]

desk_patterns: list[URLPattern | URLResolver] = [
    path("", reading(desk.page), name="desk"),
    path("draw/", organising(rounds.draw, desk.page, prepare=rounds.work_out_draw)),
    path("swap/", behind_passphrase(organising(rounds.swap, desk.page, its_rooms))),
    path("send/", behind_passphrase(organising(rounds.send, desk.page, its_rooms))),
    path("back/", organising(rounds.take_back, desk.page, its_rooms)),
    path("tables/<int:fixture>/", include(table_patterns)),
    path("cut/", organising(rounds.cut, desk.page)),
    path("cut/keep/", organising(rounds.keep_cut, desk.page)),
    path("cut/back/", organising(rounds.take_cut_back, desk.page, its_rooms)),
    path("finish/", organising(rounds.finish, desk.page, its_rooms)),
    path("people/", reading(people.page)),
    path("people/tick/", organising(people.tick, people.page)),
    path("people/part/", organising(people.set_part, people.page)),
    path("people/let-in/", organising(people.let_in, desk.page, its_rooms)),
    path("apart/", reading(people.apart_page)),
    path("apart/save/", organising(people.keep_apart, people.apart_page)),
    path("teams/", reading(people.teams_page)),
    path("teams/save/", organising(people.save_teams, people.teams_page)),
    path("plan/", reading(plan.page)),
    path("plan/save/", organising(plan.save_stage, plan.page)),
    path("plan/add/", organising(plan.add_stage, plan.page)),
    path("settings/", reading(plan.settings_page)),
    path("settings/save/", organising(asking_first(plan.save_settings), plan.settings_page)),
    path("settings/link/", organising(plan.replace_link, plan.settings_page)),
    path("settings/delete/", organising(plan.delete, plan.settings_page, its_rooms)),
]

public_patterns = [
    path("", entrant.home, name="tournament"),
    path("names/", entrant.names),
    path("check-in/", entrant.check_in),
    path("withdraw/", entrant.withdraw),
    path("wall/", wall.page),
    path("members/<int:pk>/", results.member),
    path("picture/", results.picture),
    path("games.csv", results.spreadsheet),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("c/<slug:key>/events/new/", reading(plan.new_page), name="new_tournament"),
    path("c/<slug:key>/events/new/save/", organising(plan.create, plan.new_page)),
    path("c/<slug:key>/events/<int:pk>/", include(desk_patterns)),
    path("e/<slug:token>/", include(public_patterns)),
    path("r/<code>/event/", entrant.from_room),
]
