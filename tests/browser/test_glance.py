"""What a neighbour's glance can tell, and whether every screen fits the device that it is on."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageStat
from playwright.sync_api import expect

from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from tests import markup
from tests.browser import tour
from tests.browser.club import PHONE, SHORT_PHONE, SMALL_PHONE, TABLET, UPRIGHT_TABLET
from tests.browser.stagehand import Staged
from tests.depth import SOAK
from tests.engine.driver import smallest_board

MOST_DIFFERENCE = 0.02


def boards_of_every_role():
    """Boards of about a dozen, each with wolves to hunt and a villager to compare with."""
    special = [
        key
        for key, card in ROLES.items()
        if not (card.repeats or card.needs or card.spare_cards or card.closed or card.looks_like)
    ]
    extras = (["elder_brother", "younger_brother"], ["thief"], ["thousand_faces"], ["lantern_seer"], ["drunk_seer"])
    for index, extra in enumerate(extras):
        spares = ["villager"] * sum(ROLES[key].spare_cards for key in extra)
        yield ["villager", "werewolf", "werewolf", *special[index :: len(extras)], *extra, *spares]


def boards_of_closed_roles():
    """A small board for each set of closed roles that can stand together."""
    sets = {frozenset(key for key in preset.cards if ROLES[key].closed) for preset in PRESETS.values()}
    return sorted(list(smallest_board(*sorted(keys))) for keys in sets if not any(keys < other for other in sets))


OPEN_BOARDS = list(boards_of_every_role())
BOARDS = OPEN_BOARDS + boards_of_closed_roles()
NIGHTS = [
    (cards, language, player)
    for index, cards in enumerate(BOARDS)
    for language, player, sampled_board in (("zh", "old", 0), ("en", "old", 7), ("zh", "new", 1), ("en", "new", 6))
    if SOAK or index == sampled_board
]


def brightness(device):
    # The clock is the same for everyone at one instant, but these pictures are taken one after another.
    picture = device.page.screenshot(mask=[device(".clock")], mask_color="#0d1017")
    return ImageStat.Stat(Image.open(io.BytesIO(picture)).convert("L")).mean[0]


def spread(levels):
    return max(levels.values()) / min(levels.values()) - 1


def frames(device):
    """Sorted, since the ring turns to put each player's own seat at its foot."""
    return sorted(
        device.page.evaluate(
            """() => [...document.querySelectorAll("main button")].map(button => {
            const box = button.getBoundingClientRect(), style = getComputedStyle(button);
            return [box.x, box.y, box.width, box.height, style.backgroundColor, style.borderColor];
        })"""
        )
    )


def coaching(device):
    """The coach's note as a neighbour would see it: its words and its place."""
    return [(note.inner_text(), note.bounding_box()) for note in device("#coach").all()]


def teach(room):
    for phone in room.phones.values():
        phone.post("coach/", coach="on")
    return room


def test_the_boards_hold_every_role():
    assert {key for board in BOARDS for key in board} == ROLES.keys()


@pytest.mark.parametrize(
    ("cards", "language", "player"), NIGHTS, ids=lambda value: value if isinstance(value, str) else value[3]
)
def test_every_roles_phone_is_as_bright_and_laid_out_alike_in_each_step_of_the_night(
    club, cards, language, player, request
):
    room = Staged(club, cards, timer_night_minimum=600).deal().next_until("Night 1")
    if player == "new":
        teach(room)
    device = club.device(PHONE if language == "zh" else SMALL_PHONE, language, reduced_motion="reduce")
    unseen, questions = set(room.phones), 0
    while "Night 1" in room.title:
        pickers = {seat: picker for seat, phone in room.phones.items() if (picker := phone.picker)}
        if not pickers:
            room.next()
            continue
        real = {seat for seat, picker in pickers.items() if not markup.value(picker, "data-key").endswith(".suspect")}
        levels, layouts = {}, {}
        for seat in sorted(({1} | real | unseen) & pickers.keys()):
            levels[f"{seat} {cards[seat - 1]}"] = brightness(room.show(device, seat))
            layouts[f"{seat} {cards[seat - 1]}"] = frames(device), coaching(device)
        unseen -= pickers.keys()
        request.node.user_properties.append(("spread", spread(levels)))
        assert spread(levels) <= MOST_DIFFERENCE, levels
        first = next(iter(layouts.values()))
        assert {who: layout for who, layout in layouts.items() if layout != first} == {}, first
        assert bool(first[1]) == (player == "new")
        questions += 1
        for seat in pickers:
            room.phones[seat].answer_somehow()
    assert not unseen
    assert questions >= (3 if cards in OPEN_BOARDS else 1)


def test_the_brightness_check_notices_a_marked_phone(club):
    room = Staged(club, "beginners").deal().next_until("Night 1")
    device = room.show(club.device(reduced_motion="reduce"), 1)
    plain = brightness(device)
    device(".ask").evaluate("frame => frame.style.background = '#402030'")
    assert spread({"plain": plain, "marked": brightness(device)}) > MOST_DIFFERENCE


def test_the_check_of_the_coach_notices_a_tip_that_is_in_the_open(club):
    room, device = teach(Staged(club, "beginners").deal().next_until("Night 1")), club.device(reduced_motion="reduce")
    leak = "line => line.textContent = document.querySelector('#card .tip dd').textContent"
    honest, leaky = [], []
    for card in "werewolf", "villager":
        honest.append(coaching(room.show(device, room.seat_of(card))))
        device("#coach p").first.evaluate(leak)
        leaky.append(coaching(device))
    assert honest[0] == honest[1]
    assert leaky[0] != leaky[1]


def test_a_card_shows_only_while_held_and_selects_nothing(club):
    room = Staged(club, "beginners").deal()
    device = room.show(club.device(), 1)
    card = device(".card")
    for leaving in ("blur", "pagehide"):
        device("[data-hold]").hover()
        device.page.mouse.down()
        expect(card).to_be_visible()
        device.page.mouse.move(200, 300)
        assert device.page.evaluate("getSelection().toString()") == ""
        device.page.evaluate("name => window.dispatchEvent(new Event(name))", leaving)
        expect(card).to_be_hidden()
        device.page.mouse.up()

    touch = device.page.context.new_cdp_session(device.page)
    box = device("[data-hold]").bounding_box()
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]}
    )
    expect(card).to_be_visible()
    opens_menu = "button => button.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
    assert not device("[data-hold]").evaluate(opens_menu)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(card).to_be_hidden()


def test_with_eyes_closed_a_phone_is_black_until_touched_and_again_at_each_call(club):
    room = Staged(club, "classic_nine").deal().next_until("Night 1")
    device = room.show(club.device(), 1)
    assert ImageStat.Stat(Image.open(io.BytesIO(device.page.screenshot())).convert("L")).extrema == [(0, 0)]
    device.page.touchscreen.tap(200, 400)
    expect(device("[data-veil]")).to_be_hidden()
    device.answer(9)
    room.next()
    expect(device("[data-veil]")).to_be_visible()


MISFITS = """() => {
    const found = [];
    const root = document.querySelector("#panel .sheet") || document.querySelector(".covered .cover") || document;
    const describe = element => element.outerHTML.slice(0, 90);
    if (document.documentElement.scrollWidth > innerWidth) found.push("scrolls sideways");
    for (const target of root.querySelectorAll("a[href], button, input:not([type=hidden]), select, summary")) {
        if (!target.checkVisibility({visibilityProperty: true})) continue;
        const box = (target.closest("label") || target).getBoundingClientRect();
        if (box.width < 43.5 || box.height < 43.5) found.push(`${box.width}x${box.height}: ${describe(target)}`);
    }
    for (const element of root.querySelectorAll("*")) {
        const {display, gap} = getComputedStyle(element);
        if (display.endsWith("flex") && /[1-9]/.test(gap)) found.push(`flex gap needs iOS 14.5: ${describe(element)}`);
    }
    // In a game, the main button and every seat of a phone must be there with no scrolling.
    for (const main of root.querySelectorAll(".village button:not(.veil, [hidden]), [data-next]")) {
        const box = main.getBoundingClientRect();
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        const isUnderCard = top && top.closest(".secret, .shielding");
        if (box.bottom > innerHeight || !(main.contains(top) || isUnderCard)) found.push(`hidden: ${describe(main)}`);
    }
    return found;
}"""


def faults_of(device, stops):
    faults, axe, count = {}, Axe(), 0
    for name, _whose in stops:
        count += 1
        for size in (SMALL_PHONE, SHORT_PHONE, TABLET, UPRIGHT_TABLET, PHONE):
            device.page.set_viewport_size({"width": size[0], "height": size[1]})
            device.page.evaluate("new Promise(requestAnimationFrame)")  # The ring is placed again on `resize`.
            if misfits := device.page.evaluate(MISFITS):
                faults[name, size] = misfits
        for violation in axe.run(device.page).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                faults[name, violation["id"]] = [node["html"][:120] for node in violation["nodes"]]
    assert count > 25
    return faults


# The largest table in the longer language is the hardest to fit.
TABLES = [(players, language) for players in (6, 12, 18) for language in ("zh", "en")] if SOAK else [(18, "en")]


@pytest.mark.parametrize(("players", "language"), TABLES)
def test_every_screen_of_a_game_fits_and_is_accessible(club, players, language):
    device = club.device(language=language, reduced_motion="reduce")
    assert faults_of(device, tour.room_screens(club, device, players)) == {}


@pytest.mark.parametrize("language", ["zh", pytest.param("en", marks=pytest.mark.soak)])
def test_every_other_page_and_panel_fits_and_is_accessible(club, language):
    device = club.device(language=language, reduced_motion="reduce")
    assert faults_of(device, tour.other_screens(club, device)) == {}
