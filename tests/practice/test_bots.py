"""Whole games of talking bots, read back as a player at their table would judge them."""

from collections import Counter
from functools import cache

import pytest
from django.utils import translation

from games.common import table_talk
from games.common.vocabulary import Act, Speech
from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from tests.depth import SOAK, sample
from tests.practice.table import BotTable, preset_game

GAMES = 200 if SOAK else 15
CHECKS = (Act.GOOD_CHECK, Act.WOLF_CHECK)


@cache
def tables(board):
    return [BotTable(preset_game(board, seed), seed).play() for seed in range(GAMES)]


def said(table, *acts):
    return [(speech, remark) for speech in table.talk for remark in speech.remarks if remark.act in acts]


def card(table, seat):
    return table.game.deal.seats[seat - 1]


@pytest.mark.parametrize("board", sample(PRESETS, 3))
@pytest.mark.slow
def test_bots_finish_every_board_in_speeches_of_one_to_three_sentences(board):
    for seed in range(5 if SOAK else 1):
        table = BotTable(preset_game(board, seed), seed).play()

        assert table.winner not in ("void", "abandoned")
        silenced = any(ROLES[key].key == "silencer" for key in table.game.deal.seats)
        for speech in table.talk:
            assert Speech.load(speech.dump()) == speech
            with translation.override("zh-hans"):
                sentences = table_talk.sentences(speech)
            assert (not silenced) <= len(sentences) <= 3, speech
            assert not any(letter.isascii() and letter.isalpha() for letter in "".join(sentences))


@pytest.mark.slow
def test_the_seer_runs_reports_true_checks_and_leaves_a_plan_for_the_badge():
    for table in tables("standard"):
        seer = table.game.deal.seats.index("seer") + 1
        first = next(speech for speech in table.talk if speech.seat == seer)

        assert first.step == "campaign"
        assert first.remarks[0].card == "seer"
        assert first.remarks[1].act in CHECKS
        assert first.remarks[2].act is Act.BADGE_PLAN
        for speech, remark in said(table, *CHECKS):
            if speech.seat == seer:
                assert (remark.act is Act.WOLF_CHECK) == (card(table, remark.seats[0]) == "werewolf")


@pytest.mark.parametrize("board", ["nine", "standard"])
def test_one_wolf_fakes_the_seer_with_a_story_that_could_be_true(board):
    for table in tables(board):
        fakes = [(speech, remark) for speech, remark in said(table, *CHECKS) if card(table, speech.seat) != "seer"]

        [liar] = {speech.seat for speech, _remark in fakes}
        assert card(table, liar) == "werewolf"
        targets = [remark.seats[0] for _speech, remark in fakes]
        assert len({liar, *targets}) == len(targets) + 1
        assert all(count <= speech.round for count, (speech, _remark) in enumerate(fakes, 1))
        assert sum(remark.act is Act.WOLF_CHECK for _speech, remark in fakes) < PRESETS[board].cards.count("werewolf")


def test_the_other_wolves_back_their_fake_or_the_real_seer():
    backed = Counter(
        card(table, remark.seats[0])
        for table in tables("standard")
        for speech, remark in said(table, Act.SIDES_WITH)
        if card(table, speech.seat) == "werewolf" and speech.step == "speech"
    )

    assert backed.keys() == {"werewolf", "seer"}


def test_only_the_witch_names_a_saved_seat_and_it_is_the_one_that_was_attacked():
    saves = [(table, *entry) for table in tables("nine") for entry in said(table, Act.SAVED)]

    assert len(saves) > GAMES / 2
    for table, speech, remark in saves:
        assert card(table, speech.seat) == "witch"
        assert remark.seats[0] in {event.data["seat"] for event in table.game.events if event.kind == "victim"}


@pytest.mark.parametrize("board", ["nine", "standard"])
def test_a_bot_gives_a_reason_for_its_vote_and_votes_as_it_last_said(board):
    kept = 0
    for table in tables(board):
        tallies = [event for event in table.game.events if event.kind == "tally" and event.data["verb"] == "vote"]
        first_ballots = {event.round: dict(event.data["ballots"]) for event in reversed(tallies)}
        promises = {}
        for speech, remark in said(table, Act.WILL_VOTE, Act.CHANGES_VOTE):
            assert remark.why
            if not any(
                event in tallies and event.round == speech.round for event in table.game.public.log[: speech.after]
            ):
                promises[speech.round, speech.seat] = remark.seats[0]
        for (day, seat), target in promises.items():
            if day in first_ballots:
                assert first_ballots[day][seat] == target
                kept += 1
    assert kept > 5 * GAMES


def test_a_seer_killed_at_night_checks_and_passes_the_badge_as_he_promised():
    seen = Counter()
    for table in tables("standard"):
        seer, events = table.game.deal.seats.index("seer") + 1, table.game.events
        passed = next((event for event in events if event.kind == "badge"), None)
        dawns = {event.round: event.data["seats"] for event in events if event.kind == "dawn"}
        is_sheriff = any(event.kind == "elected" and event.data["seat"] == seer for event in events)
        if not (is_sheriff and passed and passed.round == 2 and seer in dawns[2]):
            continue
        plan = [remark for speech, remark in said(table, Act.BADGE_PLAN) if speech.seat == seer][-1]
        checked = [event.data for event in events if event.kind == "learned"][1]
        assert checked["seat"] in plan.seats
        if checked["seat"] not in dawns[2]:
            assert (passed.data["seat"] == checked["seat"]) == (checked["result"] == "good")
            seen[checked["result"]] += 1
    assert seen.keys() == {"good", "wolf"}


def test_good_bots_beat_wolves_that_play_at_random():
    winners = [BotTable(preset_game("nine", seed), seed, random_wolves=True).play().winner for seed in range(GAMES)]

    assert winners.count("good") >= 0.75 * GAMES
