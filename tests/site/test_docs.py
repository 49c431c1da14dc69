"""The docs point only at things that exist."""

import re
from pkgutil import resolve_name

import pytest

from tests.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
FOLDERS = "benchmarks dailydeal deploy docs games gofish_site requirements templates tests .ci"
# One is in the data folder, and `make` makes the other.
NOT_IN_THE_REPOSITORY = ("backups/", ".venv/")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def in_backticks(page):
    return re.findall(r"`([^`]+)`", prose(page))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.fixture(scope="module")
def paths():
    """Each begins with a slash, and a folder's ends with one."""
    found = list(ROOT.iterdir())
    for folder in FOLDERS.split():
        found += (ROOT / folder).rglob("*")
    return [f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in found]


@each_page
def test_every_relative_link_and_anchor_resolves(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_every_path_in_backticks_exists(page, paths):
    """A path may be given from the folder under discussion, so it need only end a real one."""
    shape = r"[\w.@-]+/[\w.@/-]*|[\w-]+\.(py|js|css|jinja|html|toml|json)"
    words = [word for code in in_backticks(page) for word in code.split()]
    named = {word for word in words if re.fullmatch(shape, word)}
    assert [
        name
        for name in sorted(named)
        if not name.startswith(NOT_IN_THE_REPOSITORY)
        and not any(path.endswith(f"/{name}") for path in paths)
    ] == []


def test_every_python_name_offered_to_programs_imports():
    shape = r"(games|dailydeal|gofish_site)(\.\w+)+"
    names = [code for code in in_backticks(ROOT / "docs/programs.md") if re.fullmatch(shape, code)]
    assert "gofish_site.accounts.erasing.erase" in names
    for name in names:
        resolve_name(name)
