"""Every held card gives the same light, and can be read whole while one finger holds its button."""

import io
from functools import cache
from random import Random

import pytest
from django.utils import translation
from PIL import Image, ImageStat

from games.coach.tips import TIPS
from games.common import narration
from games.engine.card_text import tip
from games.engine.house_rules import HouseRules
from games.engine.roles import ROLES, board_of
from games.engine.words import Line
from games.models import Match
from games.room.screens import card
from tests import markup
from tests.browser.stagehand import Staged
from tests.browser.tour import LONG_NAMES
from tests.depth import SOAK
from tests.engine.driver import CALM, boards_with_every_role, moves, new_game

SHORT_PHONE, TALL_PHONE = (360, 540), (390, 760)
LANGUAGES = {"zh": "zh-hans", "en": "en"}
NAMES = "汤圆 豆包 麻薯 可乐 丸子 Momo 年糕 土豆 芋头 花卷 Luna 奶茶 锅巴 果冻 山楂 薯条 烧麦 小笼包".split()  # noqa: SIM905
# The base cards, the least and the most text, and the darkest and the lightest picture.
SAMPLE = ROLES if SOAK else ("villager", "werewolf", "seer", "witch", "warden", "sectarian", "nightmare", "piper")
MOST_DIFFERENCE = 0.05

CUT_OFF = """card => {
    const frame = card.getBoundingClientRect();
    const rows = Array.from(card.querySelectorAll(".wins, .does, .tip")).filter(row => {
        const box = row.getBoundingClientRect(), text = row.querySelector("dd").getBoundingClientRect();
        return text.top < box.top || text.bottom > Math.min(box.bottom, frame.bottom) || text.right > frame.right;
    });
    return rows.map(row => row.className);
}"""
SCROLLS = "text => text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > text.clientWidth + 1"


@cache
def views():
    """(match, view) of every seat of every board, at the deal and on the second morning of a random game."""
    found = []
    for board in boards_with_every_role():
        random = Random(board.key)
        game = new_game(random, board.cards, HouseRules.load(board.rules))
        match = Match(preset=board.key, cards=game.deal.seats, spares=game.deal.spares, rules=game.rules.dump())
        seats = range(1, board.players + 1)
        found += [(match, game.view_for(seat)) for seat in seats]
        if any(game.public.round == 2 and not game.public.dark for _command in moves(game, random, CALM)):
            found += [(match, game.view_for(seat)) for seat in seats]
    return found


def html_of(match, view, coaching=""):
    reader = card.reader_of(board_of((*match.cards, *match.spares)), match.house_rules, view.public, view.me)
    return card.Card.of(reader, dict(enumerate(NAMES, 1)), view.me, Line(coaching) if coaching else tip(reader)).html()


def cards_of(key, language, coaching=""):
    with translation.override(LANGUAGES[language]):
        for match, view in views():
            if ROLES[key].face().key == view.me.card:
                with narration.on_board(match.preset):
                    yield html_of(match, view, coaching)


def coachs_tips(language):
    """The shortest and the longest."""
    with translation.override(LANGUAGES[language]):
        by_length = sorted((rule.text for rule in TIPS), key=lambda text: len(translation.gettext(text)))
    return by_length[0], by_length[-1]


def holding(club, size, language, cards="beginners", names=None):
    device = Staged(club, cards, names).deal().show(club.device(size, language, reduced_motion="reduce"), 1)
    device("[data-hold=card]").hover()
    device.page.mouse.down()
    return device


def lay(device, html):
    device("#card").evaluate("(region, html) => region.innerHTML = html", html)
    return device(".card")


def brightness(device):
    picture = device.page.screenshot(clip=device(".card").bounding_box())
    return ImageStat.Stat(Image.open(io.BytesIO(picture)).convert("L")).mean[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [SHORT_PHONE, TALL_PHONE], ids=str)
def test_every_card_gives_the_same_light_with_the_least_and_the_most_to_say(club, size, language, request):
    device, levels = holding(club, size, language), {}
    device.page.wait_for_load_state("networkidle")  # The halo is fetched when a card is first shown.
    for key in SAMPLE:
        cards = [html for coaching in ("", *coachs_tips(language)) for html in cards_of(key, language, coaching)]
        by_length = sorted(set(cards), key=lambda html: (len(markup.words(html)), html))
        for amount, html in ("least", by_length[0]), ("most", by_length[-1]):
            lay(device, html)
            levels[key, amount] = brightness(device)
    spread = max(levels.values()) / min(levels.values()) - 1
    request.node.user_properties.append(("card spread", spread))
    assert spread <= MOST_DIFFERENCE, levels


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_loses_how_to_win_or_what_he_can_do_on_a_short_phone(club, language):
    device, faults = holding(club, SHORT_PHONE, language), {}
    for key in ROLES:
        cards = (html for coaching in ("", coachs_tips(language)[-1]) for html in cards_of(key, language, coaching))
        html = max(dict.fromkeys(cards), key=lambda html: len(markup.words(html, ".wins, .does, .tip")))
        if rows := lay(device, html).evaluate(CUT_OFF):
            faults[key] = rows
    assert faults == {}
    lay(device, html)
    device(".does dd").evaluate("text => text.textContent = text.textContent.repeat(30)")
    assert "does" in device(".card").evaluate(CUT_OFF)


@pytest.mark.parametrize("language", LANGUAGES)
def test_five_teammates_with_the_longest_names_need_no_scrolling(club, language):
    device = holding(club, SHORT_PHONE, language, "eighteen", LONG_NAMES)
    assert device(".knows .person").count() == 5
    assert not device(".knows dd").evaluate(SCROLLS)
    assert device(".card").evaluate(CUT_OFF) == []


def test_a_mere_tap_on_the_card_says_to_hold_it(club):
    phone = Staged(club, "beginners").deal().show(club.device(), 1)
    press = """(button, ms) => {
      const send = (name, timeStamp) => {
        const event = new MouseEvent(name, { bubbles: true });
        button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
      };
      send("mousedown", 5000), send("mouseup", 5000 + ms);
      return getComputedStyle(button, "::before").content;
    }"""

    assert phone("[data-hold=card]").evaluate(press, 80) == '"Keep it pressed"'
    assert phone("[data-hold=card]").evaluate(press, 900) == "none"
