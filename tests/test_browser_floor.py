"""The stylesheets and scripts use nothing that the oldest supported browsers lack."""

import json
import re
from pathlib import Path

import pytest

from tools.browser_floor import FLOOR, LIST

ROOT = Path(__file__).parents[1]
_heading, LISTED_FLOOR, *_lines = LIST.read_text(encoding="utf-8").splitlines()
ABOVE_FLOOR = set(" ".join(_lines).split())

# What the list cannot name by a single word.
NEWER_CSS = {
    "flex gap": r"{(?=[^{}]*display: (inline-)?flex)[^{}]*\s(row-|column-)?gap: (?!0;)",
    "viewport or container unit": r"\d([dsl]v|cq)(h|w|i|b|min|max)\b",
    "range in a media query": r"@media[^{]*[<>]",
    "list in :not()": r":not\([^()]*[, ]",
    "nesting": r"&",
}
NEWER_JAVASCRIPT = {
    "logical assignment": r"(\?\?|\|\||&&)=",
    "class field": r"(?m)^(export )?class .*\n((  .*)?\n)*?  (static [\w{]+ ?[=\n]|#\w|\w+( =|;))",
    "lookbehind": r"\(\?<[=!]",
    "numeric separator or BigInt": r"\b\d+(_\d|n\b)",
    "export * as, or import attributes": r'export \* as|"" with {',
    "top-level await": r"(?m)^((const|let) .* = )?await ",
}
# The oldest browsers ignore these, and lose only a finish: a colour, a cursor, a focus ring, a font or some spacing.
HARMLESS_CSS = {
    *("accent-color:", "text-underline-offset:", "scroll-margin-top:", "font-family:system-ui", "color-scheme:"),
    *("cursor:default", "cursor:pointer", ":focus-visible", ":marker", ":file-selector-button"),
    *("-webkit-tap-highlight-color:", "-webkit-touch-callout:"),
    *(":-moz-progress-bar", ":-webkit-progress-bar", ":-webkit-progress-value"),
}
ASKED_FOR_FIRST = {"drawing.js": {".Segmenter"}, "awake.js": {".wakeLock"}, "silent_mode.js": {".audioSession"}}
OWN_NAMES = {
    "mixer.js": {".at"},
    "panel.js": {".drop", ".sample"},
    "speech.js": {".utterance"},
    "playback.js": {".when"},
}


def used_in_css(css):
    css = re.sub(r'/\*.*?\*/|"[^"]*"', "", css, flags=re.DOTALL)
    used = {name for name, pattern in NEWER_CSS.items() if re.search(pattern, css)}
    words = {
        *re.findall(r"@[\w-]+|\([\w-]+(?=:)", css),
        *(f"{name}()" for name in re.findall(r"(?<![:\w-])([\w-]+)\(", css)),
    }
    words |= {f"0{unit}" for unit in re.findall(r"\d([a-z]+)\b", css)}
    for selector in re.findall(r"[^{};]*(?={)", css):
        words |= set(re.findall(r":[\w-]+", selector))
    for name, value in re.findall(r"(?<=[{;])\s*([\w-]+):([^{};]*)(?=[;}])", css):
        words |= {f"{name}:", *(f"{name}:{word}" for word in re.findall(r"[\w-]+", value))}
    prefixed = {word.removeprefix("-webkit-") for word in words if word.startswith("-webkit-")}
    return used | (words - prefixed) & ABOVE_FLOOR


def used_in_javascript(script):
    script = re.sub(r'"[^"\n]*"|//.*', '""', script)
    used = {name for name, pattern in NEWER_JAVASCRIPT.items() if re.search(pattern, script)}
    words = {*re.findall(r"\.\w+|(?<![.\w])\w+", script), *re.findall(r"\b[A-Z]\w+\.\w+", script)}
    return used | words & ABOVE_FLOOR


def test_the_stylesheets_keep_to_the_floor():
    used = {path.name: used_in_css(path.read_text(encoding="utf-8")) for path in ROOT.glob("static/**/*.css")}
    assert set().union(*used.values()) == HARMLESS_CSS, {name: found - HARMLESS_CSS for name, found in used.items()}


def test_the_scripts_keep_to_the_floor():
    used = {path.name: used_in_javascript(path.read_text(encoding="utf-8")) for path in ROOT.glob("static/**/*.js")}
    assert {name: found for name, found in used.items() if found} == ASKED_FOR_FIRST | OWN_NAMES


@pytest.mark.parametrize(
    "css",
    [
        "a { gap: 4px; display: flex; }",
        "a { overflow-wrap: anywhere; }",
        "a { inset: 0; }",
        "a { user-select: none; }",
        "a { height: 100dvh; }",
        "a { height: 2lh; }",
        "a { color: color-mix(in srgb, red, blue); }",
        "a:has(b) { top: 0; }",
        "a:not(b, i) { top: 0; }",
        "@container (width > 1px) { a { top: 0; } }",
        "@media (width >= 700px) { a { top: 0; } }",
    ],
)
def test_newer_css_is_noticed(css):
    assert used_in_css(css)


@pytest.mark.parametrize(
    "script",
    [
        "list.at(-1);",
        "node.replaceChildren();",
        "structuredClone(value);",
        "AbortSignal.timeout(1);",
        "Promise.any(list);",
        "value ??= 1;",
        "class Clock {\n  left = 0;\n}",
        "/(?<=a)b/.test(text);",
        "const value = await load();",
        'export * as mixer from "./mixer.js";',
        'import words from "./words.json" with { type: "json" };',
    ],
)
def test_newer_javascript_is_noticed(script):
    assert used_in_javascript(script)


@pytest.mark.parametrize("name", ["README.md", "README.zh.md", "docs/browsers.md", "templates/common/base.html"])
def test_the_floor_that_is_stated_is_the_one_that_is_checked(name):
    stated = re.search(r"iOS ([\d.]+)\W+Chrome (\d+) \w+ Firefox (\d+)", (ROOT / name).read_text(encoding="utf-8"))
    assert list(stated.groups()) == list(FLOOR.values()) == list(json.loads(LISTED_FLOOR).values())
