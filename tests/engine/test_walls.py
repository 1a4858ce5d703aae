"""The boundaries that keep the engine replayable and a role in its own file."""

import ast
import inspect
import re
from importlib.util import resolve_name
from pathlib import Path

from games.engine.abilities import Role
from games.engine.events import KINDS
from games.engine.roles import ROLES
from games.engine.step_names import StepName

ROOT = Path(__file__).parents[2]
ENGINE = ROOT / "games" / "engine"
PURE = {
    *("__future__", "collections", "contextlib", "dataclasses", "enum", "functools", "hashlib", "itertools"),
    *("json", "typing", "unicodedata"),
}


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def role_keys_in_template(text):
    """Quoted or looked up, in a tag or a variable."""
    code = re.findall(r"{%(?! *(?:block)?trans).*?%}|{{.*?}}", text, re.DOTALL)
    quoted = {word for piece in code for word in re.findall(r"""['"]([\w ,]+)['"]""", piece)}
    looked_up = {word for piece in code for word in re.findall(r"\.(\w+)", piece)}
    return {word for words in quoted | looked_up for word in re.split("[ ,]", words)} & ROLES.keys()


def test_the_engine_imports_no_framework_clock_or_global_random():
    used = {name for path in ENGINE.rglob("*.py") for name in imports(path)}
    outside = {name for name in used if not name.startswith("games.engine.") and name.split(".")[0] not in PURE}
    assert outside == {"random.Random"}


def test_the_flow_imports_no_role_and_holds_no_role_key():
    names = ("table", "effects", "dying", "statuses", "abilities", "hooks", "house_rules", "projection")
    shared = [ENGINE / f"{name}.py" for name in names]
    for path in [*(ENGINE / "flow").glob("*.py"), *shared]:
        assert not [name for name in imports(path) if name.startswith("games.engine.roles")], path
        keys = {node.value for node in nodes(path) if isinstance(node, ast.Constant)} & ROLES.keys()
        assert keys == ({"villager"} if path.name == "abilities.py" else set()), path  # There it is a team.


def bare_comparisons(source):
    """The lines that compare a `kind` or a `step` with stored names written as strings, directly or by a constant."""
    tree, stored = ast.parse(source), {*KINDS, *StepName, "pause"}

    def holds_one(node):
        items = node.keys if isinstance(node, ast.Dict) else getattr(node, "elts", [node])
        return any(isinstance(item, ast.Constant) and item.value in stored for item in items)

    def is_subject(node):
        return re.search(r"\b(kind|step|step\.name)$", ast.unparse(node))

    assigned = (node for node in ast.walk(tree) if isinstance(node, ast.Assign) and holds_one(node.value))
    constants = {ast.unparse(target) for node in assigned for target in node.targets}
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "startswith":
            sides = [node.func.value, *node.args]
        else:
            continue
        if any(holds_one(side) or getattr(side, "id", "") in constants for side in sides) and any(
            map(is_subject, sides)
        ):
            yield node.lineno


def test_no_source_compares_an_event_kind_or_a_step_name_with_a_bare_string():
    planted = 'A = ("dawn",)\ne.kind in A\n"deal" == p.step\np.step.startswith("pause")\ne.kind == TALLY.key'
    assert list(bare_comparisons(planted)) == [2, 3, 4]
    paths = [path for package in ("games", "werewolf", "tools") for path in (ROOT / package).rglob("*.py")]
    found = [f"{path}:{line}" for path in paths for line in bare_comparisons(path.read_text(encoding="utf-8"))]
    assert found == []


def test_a_good_card_that_checks_poisons_guards_or_shoots_says_what_it_teaches():
    """Otherwise the mechanical wolf would silently learn nothing from a new seer. None is an answer too."""
    acts = r"\b(CHECK|POISON|GUARD|SHOOT|offer_(reading|card_check|psychic_check|poison|guard|shot))\b"
    good = [card for card in ROLES.values() if card.team.is_good]
    silent = [
        card
        for card in good
        if not any("teaches" in vars(base) for base in card.__mro__ if issubclass(base, Role) and base is not Role)
    ]
    assert [card.key for card in silent if re.search(acts, inspect.getsource(card))] == []


def test_no_template_names_a_role():
    assert role_keys_in_template('{% if card.key == "seer" %}{{ roles.witch }}') == {"seer", "witch"}
    templates = list((ROOT / "templates").rglob("*.html"))
    assert templates
    for path in templates:
        assert role_keys_in_template(path.read_text(encoding="utf-8")) == set(), path


def test_each_role_has_its_own_file_and_its_own_tests():
    assert {card.__module__.rpartition(".")[2] for card in ROLES.values()} == ROLES.keys()
    tests = {path.stem: path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("roles/test_*.py")}
    assert {name for name, text in tests.items() if "def test_" in text} == {f"test_{key}" for key in ROLES}
