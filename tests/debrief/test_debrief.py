import json
import re

import pytest

from games.common import qr_codes
from games.debrief.debrief import Debrief
from games.engine.game import Game
from games.engine.prompts import Command
from games.models import Match, Room
from games.room import play
from games.room.live.room_transaction import changing
from tests import markup
from tests.support.evenings import Phone, deal, play_at_random, play_out, rule, seat_table, submit, words
from werewolf.cli import replay

pytestmark = pytest.mark.django_db

NAMES = ["Ann", "<b>Bo</b>", "Cy", "Di", "Ed", "小芳"]


def table(judge=None):
    return seat_table(judge or Phone(), [(Phone(), name) for name in NAMES])


def two_days(game, prompt):
    """The pack kills 5 and then 6; the table exiles 1 and then 2, who never vote."""
    day = game.public.round
    if prompt.verb.key == "kill":
        return prompt.answer([4 + day])
    if prompt.verb.key == "vote" and prompt.seat > 2:
        return prompt.answer([day])
    if prompt.verb.key == "check":
        return prompt.answer([day])
    if prompt.verb.key == "suspect" and prompt.seat == 6:
        return prompt.answer([2], *prompt.options[:1])
    return prompt.decline() if prompt.may_pass else prompt.answer()


@pytest.fixture
def match():
    room = table()
    deal(room)
    return play_out(room, two_days)


def test_the_debrief_tells_the_game_without_the_engine(match, monkeypatch):
    Match.objects.update(mvp=3)
    monkeypatch.delattr(Game, "__init__")

    text = words(Phone().get(match.get_absolute_url()))

    assert "The good camp wins. No wolf is left." in text
    assert "MVP 3 Cy best of the winners" in text
    assert "<b>Bo</b> Werewolf Day 2 · exiled 3" in text
    assert "Ed Villager Night 1 · killed by the pack Won" in text
    assert "Cy Seer Survived Won" in text
    assert re.search(r"Night 2 .*The pack attacks 小芳 \(6\).*小芳 \(6\) is out: killed by the pack. Day 2", text)
    assert "Cy (3) learns about Ann (1): a wolf." in text


def test_the_chart_has_a_column_a_vote_and_the_suspects_are_counted(match):
    debrief = Debrief(match)
    [chart] = debrief.charts()

    assert [(vote.leaders, vote.most) for vote in chart.votes] == [([1], "3"), ([2], "2")]
    assert {
        person.number: [cell.target.number if cell.target else "–" if cell.voted else "" for cell in cells]
        for person, cells in chart.rows
    } == {1: ["–", ""], 2: ["–", "–"], 3: [1, 2], 4: [1, 2], 6: [1, ""]}
    [(suspecter, [(suspect, times)])] = debrief.suspicions()
    assert (suspecter.number, suspect.number) == (6, 2)
    assert times == sum(event.data.get("verb") == "suspect" for event in debrief.events) >= 2


def test_a_player_who_was_brought_back_survived():
    room = table()
    deal(room)
    with changing(room.code) as scene:
        while not any(event.kind == "dawn" for event in scene.game.events):
            play.submit(scene, [Command("next")], "judge")
    submit(room, Command("put_out", to=(3,)), Command("put_out", to=(5,)), Command("bring_back", to=(3,)))
    match = submit(room, Command("end", option="good"))

    assert [seat for seat, person in Debrief(match).people.items() if person.left_when] == [5]


@pytest.mark.parametrize("suffix", ["", "sheet.json"])
def test_a_live_or_reopened_match_is_as_missing_as_a_wrong_token(suffix):
    judge = Phone()
    room = table(judge)
    url = deal(room).get_absolute_url() + suffix
    wrong = judge.get(f"/m/wrong/{suffix}")

    assert (judge.get(url).status_code, words(judge.get(url))) == (404, words(wrong))
    submit(room, Command("end", option="good"))
    assert judge.get(url).status_code == 200
    with changing(room.code) as scene:
        play.undo(scene, scene.match.last_action)
    assert judge.get(url).status_code == 404


def test_the_link_uses_the_rooms_origin_and_gives_an_outsider_no_room_code():
    judge = Phone()
    room = table(judge)
    url = rule(room, "abandoned").get_absolute_url()
    Room.objects.update(origin="http://192.168.1.7:8000")

    response = Phone().get(url)

    drawing = markup.values(qr_codes.qr_code(f"http://192.168.1.7:8000{url}"), "d")[-1]
    assert drawing in markup.values(response.text, "d", "svg path")
    assert f"http://192.168.1.7:8000{url}" in words(response)
    assert "Does not count" in words(response)
    assert f"/r/{room.code}/" not in response.content.decode()
    assert f"/r/{room.code}/" in judge.get(url).content.decode()


def test_the_link_does_not_say_localhost(monkeypatch):
    monkeypatch.setattr(qr_codes, "lan_addresses", lambda: ["192.168.1.9"])
    url = rule(table(), "good").get_absolute_url()

    assert f"http://192.168.1.9:8000{url}" in words(Phone().get(url, headers={"host": "localhost:8000"}))


@pytest.mark.parametrize("preset", ["standard", "thief_cupid", "angel_wild_child", "mist_and_raven", "eighteen"])
@pytest.mark.slow
def test_a_random_game_reads_in_chinese_and_its_sheet_replays_to_the_same_result(preset, tmp_path, capsys):
    match = play_at_random(seat_table(Phone(), preset=preset, bots=True), seed=5)
    phone = Phone("zh-hans")

    page = words(phone.get(match.get_absolute_url()))
    download = phone.get(f"{match.get_absolute_url()}sheet.json")
    (tmp_path / "sheet.json").write_bytes(download.content)

    borrowed = {"English", "Bot", "MVP", "SVP", "iOS", "Chrome", "Firefox", "JavaScript"}
    assert set(re.findall("[A-Za-z]{2,}", re.sub(r"http\S+", "", page))) <= borrowed
    assert download["Content-Disposition"].startswith("attachment")
    assert replay.run([tmp_path / "sheet.json"], as_json=True) == 0
    result = json.loads(capsys.readouterr().out)
    assert [result[key] for key in ("winner", "winning_seats", "alive")] == [
        match.ending[key] for key in ("winner", "seats", "alive")
    ]
