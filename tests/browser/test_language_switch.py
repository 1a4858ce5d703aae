"""A change of language keeps what a page's script has put in its address."""

from django.urls import reverse
from playwright.sync_api import expect


def test_a_search_and_a_fragment_outlast_the_switch(club):
    phone = club.device()
    phone.page.goto(f"{club.url}{reverse('glossary')}")
    phone(".ref-search input[name=q]").press_sequentially("witch")
    phone.until(lambda: phone.page.url.endswith("q=witch"))
    address = f"{phone.page.url}#place"
    phone.page.goto(address)
    phone.press("中文")
    expect(phone("html")).to_have_attribute("lang", "zh-Hans")
    assert phone.page.url == address
