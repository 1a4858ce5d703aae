"""Stages and cuts, an event's own scoring, and its place in a season."""

from datetime import timedelta

import pytest

from games.models import Match, Room, Tournament
from tests import markup
from tests.clubs.circle import submit
from tests.support.rooms import Device
from tests.tournaments.cup import Cup, names

pytestmark = pytest.mark.django_db
A, B = names(12)[:6], names(12)[6:]
SIX_WINNERS = ["P01", "P02", "P09", "P10", "P11", "P12"]


def after_heats(**form):
    """One round, after which exactly six have three points. Gives the cup and its two games' points pages."""
    cup = Cup(rounds=1, **form)
    cup.draw().arrange(A, B).do("send/")
    return cup, cup.on_paper(1, "wolves"), cup.on_paper(2, "good")


def give(cup, game, seat, cost):
    submit(cup.organiser, game, do="foul", number=seat, reason="merit", cost=cost)


@pytest.mark.parametrize(
    ("percent", "carried", "final"), [("0", "0", "3"), ("100", "4.5", "7.5"), ("５０％", "2.25", "5.25")]
)
def test_a_cut_resets_keeps_or_scales_the_points(percent, carried, final):
    cup, first, _second = after_heats()
    give(cup, first, 1, "-1.5")
    cup.plan(2, carried_percent=percent)
    cup.do("cut/")
    assert sorted(cup.points()) == SIX_WINNERS
    assert cup.standings()[0] == ("1", "P01", carried)

    cup.play_round(SIX_WINNERS, winner="wolves")

    assert cup.standings()[0] == ("1", "P01", final)
    assert cup.standings()[1][:2] == ("2", "P02")  # After a reset, by his place in the heats.
    assert "You did not make the cut" in cup.own_page("P03")


def test_a_tie_at_the_line_is_settled_by_a_tie_break_and_everybody_is_told_which():
    cup, first, _second = after_heats()
    give(cup, first, 3, "-3")  # As many points as a winner, with no win.
    said = "Level on points at the line: P01, P02, P09, P10, P11, P12, P03. Settled by more wins. Through: P01, P02,"
    assert cup.says("#settled-tie").startswith(said)

    cup.do("cut/")

    assert sorted(cup.points()) == SIX_WINNERS
    assert said in markup.words(Device().open(cup.url).text, "#standings")


@pytest.mark.parametrize(("way", "words"), [({"by_lot": ""}, "drawing lots"), ({}, "the organiser's choice")])
def test_those_level_on_everything_go_through_by_lot_or_by_her_choice(way, words):
    cup, first, _second = after_heats()
    give(cup, first, 1, "4")
    level = ["P03", "P04", "P05", "P06", "P07", "P08"]
    assert "Places left for them: 1" in cup.says("#tie")
    assert "Tick 1 of those who are level" in cup.do("cut/", 409, member=[cup.member("P01")])

    cup.do("cut/", member=[cup.member("P05")], **way)

    [lucky] = set(cup.points()) - set(SIX_WINNERS)
    assert lucky in (level if way else ["P05"])
    assert f"Settled by {words}. Through: {lucky}." in cup.says("#standings")
    assert cup.step == "draw"


def test_a_cut_is_refused_if_the_standings_changed_while_its_page_was_open():
    cup, first, _second = after_heats()
    seen = markup.fields(cup.read(), "#next input")
    give(cup, first, 3, "-5")

    assert "The event has moved on" in cup.do("cut/", 409, **seen)


def test_whoever_has_dropped_out_is_passed_over_even_after_the_cut():
    cup, first, _second = after_heats()
    give(cup, first, 3, "-1")
    cup.do("cut/")
    cup.set_part("has_gone", "P09")
    assert cup.says("#doubt") == "Would now go through P03 Would now be out P09"

    cup.do("cut/back/", stage=cup.row.stages.last().pk)
    assert "Passed over, as no longer playing: P09." in cup.says()
    cup.do("cut/")
    cup.play_round()
    cup.set_part("has_gone", "P03")

    assert cup.step == "finish"
    assert "P03" in cup.points()


def test_an_amendment_after_the_cut_asks_her_only_if_it_would_change_who_goes_through():
    cup, first, _second = after_heats()
    cup.plan(2, carried_percent="100")
    cup.do("cut/")
    give(cup, first, 1, "-1")
    assert (cup.step, cup.points()["P01"]) == ("draw", "4")
    cup.draw()

    give(cup, first, 2, "2"), give(cup, first, 3, "-2")
    assert cup.says("#doubt") == "Would now go through P03 Would now be out P02"
    stamp = cup.fixtures[0].round.stamp
    assert "The event has moved on" in cup.do("send/", 409, stamp=stamp)

    cup.do("cut/keep/")
    assert (cup.step, cup.points()["P02"]) == ("send", "1")
    give(cup, first, 4, "-2.5")
    assert cup.says("#doubt") == "Would now go through P04 Would now be out P02"


def test_she_can_cut_again_until_the_final_has_been_dealt():
    cup, first, _second = after_heats()
    cup.do("cut/")
    cup.start()
    final, stage = cup.table(1), cup.row.stages.last().pk
    give(cup, first, 2, "2"), give(cup, first, 3, "-2")
    assert "would now take other players through" in cup.says()

    cup.do("cut/back/", stage=stage)
    cup.do("cut/")
    cup.start()
    assert sorted(final.names.values()) == ["P01", "P03", *SIX_WINNERS[2:]]

    final.play()
    give(cup, first, 2, "-2")
    assert "first count that stage's games for nobody" in cup.says()
    assert "cannot be taken back" in cup.do("cut/back/", 409, stage=stage)
    cup.do("cut/keep/")
    assert cup.step == "finish"


def test_the_end_has_a_podium_on_every_phone_and_a_picture():
    cup, first, _second = after_heats()
    give(cup, first, 2, "-1")
    cup.do("cut/")
    cup.draw().arrange(SIX_WINNERS).do("send/")
    final = cup.table(1).play("wolves")
    cup.do("finish/")
    cup.do("finish/")

    assert markup.value(final[3].html(), "data-leave") == cup.url
    for path in "", "wall/":
        assert markup.words(cup.phones["P03"].open(cup.url + path).text, ".podium li") == "P02 1 3 pt P01 2 3 pt"
    assert '"kind": "podium", "steps": [{"rank": 1, "names": ["P02"]' in Device().open(f"{cup.url}picture/").text


def test_an_event_has_its_own_scoring_and_counts_in_the_season_only_if_she_says_so():
    cup, first, _second = after_heats()
    question = cup.settle(200, wolf_win="1.5", good_loss="-1")
    assert "This will rescore the 2 games" in markup.words(question, "#rescore")
    cup.settle(wolf_win="1.5", good_loss="-1", rescore=markup.value(question, "value", "[name=rescore]"))

    assert [cup.points()[name] for name in ("P01", "P03")] == ["1.5", "-1"]
    assert [cup.circle.points()[name] for name in ("P01", "P03")] == ["3", "0"]
    assert "+1.5" in markup.words(Device().open(first).text, "[data-number='1'] summary")
    assert "+3" in markup.words(cup.circle.read(cup.circle.member("P01")), ".results summary")
    assert cup.circle.club.seasons.get().last_day is None

    moves = markup.value(cup.settle(200, in_season=""), "value", "[name=moves]")
    cup.settle(in_season="", moves=moves)
    cup.do("cut/")
    cup.start().table(1).play()
    cup.circle.set_season(title="Renamed")
    assert (cup.circle.points(), len(cup.points())) == ({}, 6)

    cup.circle.confirm("record/reverse/", amendment=cup.circle.reversible("Counts in the season: Yes → No"))
    assert len(cup.circle.spreadsheet()) == 18
    cup.circle.reverse("Win with the wolves: +3 → +1.5")
    assert cup.row.scoring["wolf_win"] == 6


def test_a_weekend_stays_in_the_season_of_its_first_day():
    cup, _first, _second = after_heats()
    club = cup.circle.club
    yesterday = club.today - timedelta(days=1)
    club.seasons.update(first_day=yesterday)
    Tournament.objects.update(day=yesterday)
    Match.objects.update(started_at=club.start_of(yesterday))
    cup.circle.do("seasons/new/save/", title="Next", first_day=str(club.today))
    cup.do("cut/")
    cup.start().table(1).play()

    assert cup.circle.points() == {}
    assert len(cup.circle.spreadsheet(f"?season={club.seasons.last().pk}")) == 18
    assert len(markup.select(cup.read(), "#today tbody tr")) == 6


def test_the_spreadsheet_says_where_each_game_was_played():
    cup, _first, _second = after_heats(title="=Cup")
    cup.do("cut/")
    cup.start().table(1).play()
    cup.circle.table(A + B[:1]).play()

    columns = ("Event", "Stage", "Round", "Table number", "Table", "On paper")
    assert list(dict.fromkeys(tuple(row[name] for name in columns) for row in cup.circle.spreadsheet())) == [
        ("'=Cup", "Heats", "1", "1", "Table 1", "1"),
        ("'=Cup", "Heats", "1", "2", "Table 2", "1"),
        ("'=Cup", "Final", "1", "1", "Table 1", "0"),
        ("", "", "", "", "", "0"),
    ]
    assert Device().open(f"{cup.url}games.csv").content.count(b"\n") == 19


def test_members_who_are_merged_or_forgotten_keep_their_place():
    cup, _first, _second = after_heats(absent=["Paul"])
    cup.do("cut/")
    cup.circle.do(f"{cup.circle.member('Paul')}merge/", member=cup.member("P01"))
    assert (cup.step, "Paul" in cup.points(), "P01" in cup.points()) == ("draw", True, False)
    cup.start()
    assert "Paul" in cup.table(1).names.values()
    cup.on_paper(1)

    cup.circle.do(f"{cup.circle.member('P02')}forget/")

    assert (cup.step, "Name removed" in cup.points()) == ("finish", True)
    assert not [path for path in ("", "people/", "apart/", "teams/") if "P02" in cup.read(path)]


def test_rounds_and_stages_are_added_changed_and_removed_until_they_begin():
    cup = Cup(rounds=2, finalists="")
    cup.draw()
    first, second = (row.pk for row in cup.row.stages.get().rounds.all())
    cup.plan(1, title="Swiss", add="", **{f"board_{first}": "standard"})
    assert "The event has moved on" in cup.plan(1, 409, add="", rounds=2)
    assert (cup.step, cup.says("#next h2:not(.check-in *)")) == ("draw", "Swiss, round 1 Seer, Witch, Hunter, Idiot")

    cup.do("plan/add/", stages=1, title="Last", size="９")
    cup.plan(1, remove=second)
    cup.start()

    assert "already begun" in cup.plan(1, 409, remove=first)
    assert "type a whole number from 0 to 100" in cup.plan(2, 409, carried_percent="150")
    assert cup.says(".round-track") == "Swiss 1 2 Last 1"
    assert cup.row.stages.last().rounds.get().board["preset"] == "nine"


def test_the_limit_on_rounds_is_stated():
    cup = Cup(0, rounds=49)

    assert "An event can have 50 rounds" in cup.plan(1, 409, add="")
    assert "from 1 to 50" in cup.circle.do("events/new/save/", 409, title="Long", board="nine", rounds=51)


def test_an_event_is_deleted_only_when_no_game_of_it_counts():
    cup, first, second = after_heats()
    assert "cannot be deleted" in cup.do("settings/delete/", 409)
    for game in first, second:
        submit(cup.organiser, game, do="strike")

    cup.do("settings/delete/")

    assert not Tournament.objects.exists()
    assert set(Room.objects.values_list("draw", "tournament")) == {("", None)}


def test_a_refused_form_keeps_what_was_typed_and_picked():
    cup = Cup(6, judges=2).draw()
    board = f"board_{cup.row.stages.last().rounds.get().pk}"
    form = markup.fields(cup.read("plan/"), "#stage-2 input") | {"title": "Last", "size": "x", board: "nine"}
    page = submit(cup.organiser, f"{cup.desk_url}plan/save/", 409, **form)
    assert [markup.fields(page, "#stage-2 input")[name] for name in ("title", "size")] == ["Last", "x"]
    assert markup.values(page, "value", "option[selected]") == ["nine"]

    judge = cup.row.entrants.last().pk
    form = markup.fields(cup.read(), "#swap input") | {f"judge_{cup.fixtures[0].pk}": judge}
    page = submit(cup.organiser, f"{cup.desk_url}swap/", 409, **form)
    assert markup.values(page, "value", "option[selected]") == [str(judge)]
