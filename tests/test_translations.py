import ast
import re
from collections import Counter

import pytest

from tools import messages

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sdf]|\{\w*(?:[:!][^{}]*)?\}")


def placeholders(text):
    """A named placeholder may be repeated; positional ones must match in number."""
    found = Counter(PLACEHOLDER.findall(text.replace("%%", "")))
    return {name: count if name in {"%s", "%d", "%f", "{}"} else 1 for name, count in found.items()}


@pytest.fixture(scope="module")
def source():
    return messages.extracted()


def test_every_message_has_chinese(source):
    assert [messages.describe(message) for message in messages.untranslated(source, messages.translated())] == []


def test_no_message_is_written_where_the_extractor_cannot_see_it(source):
    """Babel misses a call inside another `gettext` call, and before Python 3.12 one inside an f-string."""
    written = {
        node.args[0].value
        for path in messages.ROOT.glob("games/**/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("_", "gettext")
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(written) > 500
    assert written - {form for message in source for form in messages.forms(message.id)} == set()


def test_the_catalogue_has_no_unused_entry(source):
    assert [messages.describe(message) for message in messages.unused(source, messages.translated())] == []


def test_a_page_shares_a_message_with_the_rules_only_where_it_means_the_same(source):
    """The witch's "Save" is 救人, so a form's needs a context of its own."""

    def is_in(message, folder):
        return any(path.startswith(folder) for path, _line in message.locations)

    shared = {message.id for message in source if is_in(message, "games/engine/") and is_in(message, "templates/")}
    assert shared <= {
        *("Abstain", "Ask whether the wolves concede", "End my turn", "Game over", "Pass the decoys", "Sheriff"),
        "Speaking order",
    }


def test_chinese_has_the_same_placeholders_as_english():
    mismatched = [
        (message.id, chinese)
        for message in messages.entries(messages.translated())
        for chinese in messages.forms(message.string)
        if chinese and placeholders(chinese) != placeholders(messages.forms(message.id)[-1])
    ]
    assert mismatched == []


def test_updating_adds_new_messages_keeps_translations_and_drops_the_rest(tmp_path):
    files = {
        messages.CATALOGUE: 'msgid ""\nmsgstr "Language: zh_Hans\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
        'msgid "Seer"\nmsgstr "预言家"\n\nmsgid "Gone"\nmsgstr "没了"\n',
        "games/cards.py": '_("Seer")\npgettext_lazy("verb", "Guard")\nngettext("%d vote", "%d votes", n)\n',
        "templates/page.html": """<div>
                <p>It's {% translate "Night" %}</p>
            {% blocktranslate trimmed %}
                Seat {{ number }} isn't here
            {% endblocktranslate %}
          {% include "button.html" with label=_("Next") %}
        </div>""",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    messages.update(tmp_path)

    chinese = messages.translated(tmp_path)
    assert chinese["Seer"].string == "预言家"
    assert "Gone" not in (tmp_path / messages.CATALOGUE).read_text(encoding="utf-8")
    new = {"verb||Guard", "%d vote|||%d votes", "Night", "Seat %(number)s isn't here", "Next"}
    assert set(map(messages.describe, messages.entries(chinese))) == new | {"Seer"}
    assert set(map(messages.describe, messages.untranslated(messages.extracted(tmp_path), chinese))) == new
