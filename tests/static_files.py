"""What the templates link and what the scripts import, as names under static/."""

import posixpath
import re
from pathlib import Path

from games.room.tags import SLOTS

STATIC = Path(__file__).parents[1] / "static"
TEMPLATES = STATIC.with_name("templates")


def linked_by(template):
    """The styles and scripts that it may load, under any condition, with those of what it extends or includes."""
    source = (TEMPLATES / template).read_text("utf-8")
    others = set(re.findall(r'{% (?:extends|include) "(.+?)"', source)) - {template}
    others.update(*(SLOTS[name] for name in re.findall(r'{% slot "(.+?)"', source)))
    own = re.findall(r"""{% static ['"](\S+\.(?:css|js))['"]""", source)
    return set(own).union(*map(linked_by, others))


def imported_by(name, on_demand=False):
    """`on_demand` adds the modules of its `import()` calls."""
    pattern = r'\b(?:import|from)[ (]"(.+?)"' if on_demand else r'\b(?:import|from) "(.+?)"'
    paths = re.findall(pattern, (STATIC / name).read_text("utf-8"))
    return {posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths}


def with_imports(names):
    """These files and the modules that they import directly."""
    return set(names).union(*(imported_by(name) for name in names if name.endswith(".js")))
