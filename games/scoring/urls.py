"""The URLs of the scoreboard, of a game's points, and of the judge's taps for fouls and the MVP."""

from django.urls import path

from games.scoring.views import at_table, merging, points, scoreboard

urlpatterns = [
    path("r/<code>/foul/", at_table.foul),
    path("r/<code>/mvp/", at_table.mvp),
    path("r/<code>/scores/", scoreboard.scoreboard, name="scores"),
    path("r/<code>/scores.csv", scoreboard.scores_csv, name="scores_csv"),
    path("r/<code>/scores/<int:pk>/", points.row, name="score_row"),
    path("r/<code>/scores/merge/", merging.merge, name="merge_rows"),
    path("r/<code>/scores/part/", merging.part, name="part_rows"),
    path("r/<code>/delete/", scoreboard.delete_room, name="delete_room"),
    path("m/<slug:token>/points/", points.game, name="points"),
]
