import pytest

from games.common import limits
from games.models import Club, Room
from tests import markup
from tests.support.rooms import Device, Party, refusal

pytestmark = pytest.mark.django_db

SETUP = {"board": "standard", "players": "12"}


@pytest.fixture(autouse=True)
def _required(settings):
    settings.ROOM_PASSPHRASE = "Full Moon 满月 7"


def post(device, path, **fields):
    return device.post(path, fields, headers={"accept-language": "en"})


def answer(device, path, page, typed):
    hidden = markup.select(page.text, "main input[type=hidden]")
    fields = {field.attributes["name"]: field.attributes["value"] for field in hidden}
    return post(device, path, **fields, passphrase=typed)


@pytest.mark.parametrize("typed", ["Full Moon 满月 7", " fullmoon满月７\r\n", "ＦＵＬＬ\u3000ｍｏｏｎ 满月 7"])
def test_it_is_asked_once_before_the_setup_page_however_it_is_typed(typed):
    judge = Device()
    asked = judge.open("/new/?club=")
    assert "Full Moon" not in asked.text
    assert answer(judge, "/new/?club=", asked, typed)["Location"] == "/new/?club="
    assert not Room.objects.exists()

    assert not markup.has(judge.open("/new/").text, "[name=passphrase]")
    assert post(judge, "/new/", **SETUP)["Location"].startswith(Room.objects.get().get_absolute_url())


@pytest.mark.parametrize(
    ("path", "fields", "model"),
    [("/new/", SETUP, Room), ("/practice/", {"as": "judge"}, Room), ("/clubs/", {"title": "M", "name": "O"}, Club)],
)
def test_a_form_makes_nothing_without_it_and_is_not_lost_by_a_wrong_one(path, fields, model):
    device = Device()
    asked = post(device, path, **fields)
    wrong = answer(device, path, asked, "new moon")
    assert (asked.status_code, wrong.status_code) == (403, 403)
    assert markup.words(wrong.text, "[role=alert]:not([hidden])") == "That is not the passphrase."
    assert not model.objects.exists()

    assert answer(device, path, wrong, "full moon 满月 7").status_code == 302
    assert model.objects.count() == 1


def test_joining_and_playing_never_need_it_but_more_tables_do():
    party = Party(seated=False, dealt=False)
    guest = party.visitor()
    assert post(guest, "/join/", code=party.code)["Location"] == party.room.get_absolute_url()
    guest.tap("sit/", name="Ann", number=1)
    party.judge.tap("fill/")
    party.judge.tap("deal/")
    assert party.room.match
    assert "need the passphrase" in refusal(party.judge.send("draw/tables/"), 403)


def test_a_new_passphrase_is_asked_of_everybody_again(settings):
    judge = Device()
    assert post(judge, "/new/", **SETUP, passphrase=settings.ROOM_PASSPHRASE).status_code == 302
    settings.ROOM_PASSPHRASE = "another"
    assert post(judge, "/new/", **SETUP).status_code == 403


def test_guessing_is_slowed(settings, clock):
    device = Device()
    for guess in range(limits.WRONG_PASSPHRASES.most):
        assert post(device, "/new/", passphrase=guess).status_code == 403
    assert post(device, "/new/", **SETUP, passphrase=settings.ROOM_PASSPHRASE).status_code == 429
    clock.wait(limits.WRONG_PASSPHRASES.seconds + 1)
    assert post(device, "/new/", **SETUP, passphrase=settings.ROOM_PASSPHRASE).status_code == 302
