"""The layout of static/: a subject's scripts build on the room's, and the room's know no subject."""

import re

from tests.static_files import STATIC, TEMPLATES, imported_by, linked_by, with_imports

SCRIPTS = [path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js")]
CLASSIC_SCRIPTS = {"common/quirks.js", "room/cover.js"}


def folder_of(name):
    return name.partition("/")[0]


def test_a_script_imports_only_from_its_own_folder_and_the_layers_below():
    imports = {(script, module) for script in SCRIPTS for module in imported_by(script, on_demand=True)}
    assert {("room/main.js", "common/taps.js"), ("voice/voice.js", "voice/playback.js")} <= imports
    for script, module in imports:
        below = {"common"} if folder_of(script) == "common" else {"common", "room"}
        assert module in SCRIPTS, script
        assert folder_of(module) in {folder_of(script), *below}, script


def test_every_script_lies_directly_in_a_subjects_folder():
    """Only those get the versioned URL that a relative import needs."""
    assert [name for name in SCRIPTS if not re.fullmatch(r"\w+/\w+\.js", name)] == []


def test_a_page_finds_all_its_modules_in_one_round_of_imports():
    """Each further level of imports would cost a round trip before the page responds."""
    pages = [template for template in TEMPLATES.rglob("*.html") if "{% extends" in template.read_text("utf-8")]
    assert TEMPLATES / "room/page.html" in pages
    for template in pages:
        loaded = with_imports(linked_by(template))
        assert with_imports(loaded) == loaded, template


def test_only_the_scripts_that_must_run_early_are_not_modules():
    tags = [tag for path in TEMPLATES.rglob("*.html") for tag in re.findall(r"<script[^>]*", path.read_text("utf-8"))]
    assert {re.search(r"static '(.+?)'", tag)[1] for tag in tags if 'type="module"' not in tag} == CLASSIC_SCRIPTS
