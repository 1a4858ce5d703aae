"""WeChat's browser ignores a download, so each page that offers one says what to do."""

import pytest

from tests.markup import has, values
from tests.support.rooms import Device, Party

pytestmark = pytest.mark.django_db
WECHAT = {"user-agent": "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.50"}


def test_wechat_is_sent_to_a_browser_where_the_download_works_with_no_cookie():
    party = Party().night(kill=6).end()
    for path in f"{party.judge.room_url}scores/", party.match.get_absolute_url():
        assert has(party[1].open(path, **WECHAT).text, "[data-wechat]")
        page = Device().open(path).text
        assert not has(page, "[data-wechat]")
        assert "attachment" in Device().open(values(page, "href", "[download]")[0])["Content-Disposition"]
