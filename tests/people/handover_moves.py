"""Moving a seat or the judge's page to another device."""

from django.test import override_settings

from games.common import secret_links
from tests import markup
from tests.site.random_evenings.moves import move


def _scan(evening, offer):
    if offer.status_code == 200:
        link, device = markup.link_in(offer.text), evening.random.choice((evening.outsider(), evening.anyone))
        evening.get(device, link)
        evening.post(device, link)


@move(weight=1.5)
def move_a_seat(evening):
    _scan(evening, evening.post(evening.mostly_judge, evening.any_seat("handover")))


@move(weight=0.5)
def move_the_judges_page(evening):
    _scan(evening, evening.post(evening.mostly_judge, "handover/"))


@move(weight=0.3)
def use_the_recovery_link(evening):
    _scan(evening, evening.get(evening.judge, "panel/recovery/"))


@move(weight=0.3)
def paste_a_link_at_a_public_url(evening):
    offer, device = evening.post(evening.mostly_judge, "handover/"), evening.outsider()
    if offer.status_code != 200:
        return False
    with override_settings(PUBLIC_URL="http://club.test"):
        pasted = evening.post(device, "/join/", code=markup.link_in(offer.text))
    path, _, device.cookies[secret_links.COOKIE] = pasted["Location"].partition("#")
    evening.get(device, path)
    evening.post(device, path)
    return None
