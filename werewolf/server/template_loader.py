"""Loads templates without their indentation, so that laying them out for reading adds few bytes to a push."""

import re

from django.template import Origin
from django.template.loaders import filesystem

AROUND_A_LINE_BREAK = re.compile(r"\s*\n\s*")
# A line with only a control tag prints nothing, so its own line break can go: the one before it remains.
LINE_WITH_ONLY_A_CONTROL_TAG = re.compile(
    r"^({% (?:load|(?:end)?(?:if|for|with)|elif|else|empty)\b[^%]*%})\n", re.MULTILINE
)


def unindented(source: str) -> str:
    """A browser shows the result as it would the source, except inside `<pre>` or `<textarea>`."""
    return LINE_WITH_ONLY_A_CONTROL_TAG.sub(r"\1", AROUND_A_LINE_BREAK.sub("\n", source))


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return unindented(super().get_contents(origin))
