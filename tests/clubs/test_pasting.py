"""From a pasted list through its preview to the roster."""

from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.db import connection

from games.clubs import pasted_names, roster
from games.clubs.pasted_list import MOST_PIECES
from tests import markup
from tests.clubs.circle import Circle

pytestmark = pytest.mark.django_db


def form_in(page):
    return markup.fields(page, "#preview input") | {"lines": markup.select(page, "[name=lines]")[0].text()}


def pieces_in(page):
    """Each piece's text, and whether it is ticked."""
    pieces = markup.select(page, ".piece")
    return [(piece.css_first("[type=text]").attributes["value"], bool(piece.css("[checked]"))) for piece in pieces]


def test_every_piece_is_shown_and_only_those_ticked_are_kept():
    circle = Circle(["Ann"])

    page = circle.do("roster/read/", 200, pasted='#接龙\r\n1. 张三、李四\r\n2. ann\r\n3. <b>"王五\r\n4. 张三')

    assert circle.roster() == ["Ann"]
    assert [text for text, is_ticked in pieces_in(page) if is_ticked] == ["张三", '<b>"王五']
    assert [text for text, is_ticked in pieces_in(page) if not is_ticked] == ["#接龙", "李四", "ann", "张三"]
    assert markup.words(page, ".piece small") == "Left out Left out Already on the roster Listed twice"
    for _tap in range(2):
        circle.do("roster/add/", **form_in(page) | {"take-2": "on", "name-1": " 张三丰", "lines": "Bo\r\n"})
    assert circle.roster() == ['<b>"王五', "Ann", "Bo", "张三丰", "李四"]


def test_she_picks_another_column_and_the_rest_of_each_row_stays_beside_it():
    circle = Circle([])
    page = circle.do("roster/read/", 200, pasted="昵称\t真名\n小狼\t张三\n阿四\t李四")
    assert markup.words(page, "#columns [aria-current]") == "昵称"

    other = markup.value(page, "value", "#columns button")
    page = circle.do("roster/read/", 200, column=other, **markup.fields(page, "#columns input"))

    assert pieces_in(page) == [("真名", False), ("张三", True), ("李四", True)]
    assert markup.words(page, ".rest") == "昵称 小狼 阿四"
    circle.do("roster/add/", **form_in(page))
    assert circle.roster() == ["张三", "李四"]


def test_a_name_that_is_too_long_is_marked_and_its_refusal_keeps_every_tick_and_mend():
    circle = Circle([])
    page = circle.do("roster/read/", 200, pasted="1\tChristopher Alan Robertson\n2\tBob\n3\tCy", column=1)
    assert markup.values(page, "value", ".too-long [type=text]") == ["Christopher Alan Robertson"]
    form = form_in(page) | {"name-1": "Bobby", "lines": "Di"}
    del form["take-2"]

    page = circle.do("roster/add/", 409, **form)

    assert "Shorten this to 20 characters: Christopher" in markup.words(page, "[role=alert]")
    assert form_in(page).keys() == form.keys()
    assert pieces_in(page) == [("Christopher Alan Robertson", True), ("Bobby", True), ("Cy", False)]
    assert circle.roster() == []
    circle.do("roster/add/", **form_in(page) | {"name-0": "Chris"})
    assert circle.roster() == ["Bobby", "Chris", "Di"]


@pytest.mark.slow
def test_the_largest_preview_can_be_posted_and_a_full_roster_loses_none_of_it():
    circle = Circle([])
    names = [f"🐺🐺🐺🐺🐺{number:04}" for number in range(MOST_PIECES)]
    form = form_in(circle.do("roster/read/", 200, pasted="\r\n".join(names)))
    assert len(urlencode(form)) < settings.MAX_REQUEST_BODY_BYTES

    page = circle.do("roster/add/", 409, **form)

    assert "can hold 1000 names" in markup.words(page, "[role=alert]")
    assert pieces_in(page) == [(name, True) for name in names]
    for number in range(roster.MOST_MEMBERS, MOST_PIECES):
        del form[f"take-{number}"]
    circle.do("roster/add/", **form)
    assert circle.club.members.count() == roster.MOST_MEMBERS


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("x" * (pasted_names.LONGEST_PASTE + 1), "at most 30000 characters"),
        ("x、" * (MOST_PIECES + 1), "at most 3000 names and remarks"),
        (" \t", "No name was found"),
    ],
    ids=["characters", "pieces", "no name"],
)
def test_a_paste_that_is_refused_stays_in_its_box(pasted, cause):
    page = Circle().do("roster/read/", 409, pasted=pasted)

    assert cause in markup.words(page, "[role=alert]")
    assert markup.select(page, "[name=pasted]")[0].text() == pasted


@pytest.mark.django_db(transaction=True)
def test_a_paste_is_read_outside_any_write_transaction(monkeypatch):
    circle, in_transaction, read = Circle(), [], pasted_names.read

    def watched(*arguments):
        in_transaction.append(connection.in_atomic_block)
        return read(*arguments)

    monkeypatch.setattr(pasted_names, "read", watched)
    page = circle.do("roster/read/", 200, pasted="x" * 21)
    circle.do("roster/add/", 409, **form_in(page))

    assert in_transaction == [False, False]
