"""The other tests rely on these readings, and many of them assert that something is absent."""

import pytest

from tests import markup

ONE_LINE = '<form data-key="a"><p>Seat<b>3</b>&lt;i&gt;</p><input name="key" value="b"><i hidden>Seer</i></form>'
INDENTED = """
<form
    data-key='a'>
  <p>
    Seat <b> 3 </b> &lt;i>
  </p>
  <input value=b
         name="key" />
  <i hidden="">Seer</i>
</form>"""


@pytest.mark.parametrize("html", [ONE_LINE, INDENTED], ids=["one line", "indented"])
def test_layout_and_attribute_order_change_no_reading(html):
    assert markup.words(html) == "Seat 3 <i> Seer"
    assert markup.keys_in(html) == ["a", "b"]
    assert markup.fields(html) == {"key": "b"}
    assert markup.values(html, "hidden") == [""]
    assert (markup.has(html, "p > b"), markup.has(html, "p > i")) == (True, False)


def test_text_that_a_browser_keeps_aside_is_read_too():
    assert markup.words("<title>Witch</title><template><p>Seer</p></template>") == "Witch Seer"


def test_an_element_that_matches_twice_is_found_once():
    assert markup.keys_in('<button data-key="a" name="key">') == ["a"]
