"""Rules for the stylesheets as a whole. Stylelint sees only one file at a time."""

import re
from collections import defaultdict

from tests.server import ROOT

FOLDER = ROOT / "gofish_site" / "static" / "css"
SHEETS = {
    path.relative_to(FOLDER).as_posix(): re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
    for path in sorted(FOLDER.rglob("*.css"))
}
BREAKPOINTS = set(re.findall(r"\| `(\(.*\))` \|", (FOLDER / "README.md").read_text()))
NOT_ABOUT_SIZE = {
    "(prefers-color-scheme: dark)",
    "(prefers-reduced-motion: reduce)",
    "(forced-colors: active)",
    "(hover: hover)",
    "(orientation: portrait)",
    "print",
}


def queries_in(sheet):
    return re.findall(r"@media (.*?) \{", sheet)


def in_several_files(pattern, but=""):
    files = defaultdict(set)
    for name, sheet in SHEETS.items():
        for found in re.findall(pattern, sheet if name != but else "", re.M):
            files[found].add(name)
    assert files
    return {found: names for found, names in files.items() if len(names) > 1}


def test_the_only_breakpoints_are_those_that_the_readme_names():
    blocks = [block for sheet in SHEETS.values() for block in queries_in(sheet)]
    used = {query for block in blocks for query in block.split(", ")}
    assert used - NOT_ABOUT_SIZE == BREAKPOINTS
    assert len(BREAKPOINTS) <= 7


def test_a_file_has_one_block_for_each_breakpoint():
    for name, sheet in SHEETS.items():
        assert sorted(queries_in(sheet)) == sorted(set(queries_in(sheet))), name


def test_the_table_is_fitted_to_screens_in_one_place():
    fitted = {name for name in SHEETS if name.startswith("table/") and queries_in(SHEETS[name])}
    assert fitted == {f"table/{name}.css" for name in ("screens", "bigger", "curtain", "pack")}


def test_a_class_is_defined_in_one_file():
    # Its link makes the whole of bigger.css a media block.
    assert in_several_files(r"^(\.[\w-]+) \{", but="table/bigger.css") == {}


def test_an_animation_is_defined_in_one_file():
    assert in_several_files(r"@keyframes ([\w-]+)") == {}


def test_every_stylesheet_is_linked_and_every_link_has_its_stylesheet():
    templates = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    assert set(re.findall(r'static "css/(.*?)"', templates)) == set(SHEETS)
