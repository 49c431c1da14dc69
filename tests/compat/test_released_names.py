"""Each line of released/ is a module, a name in it, and its parameters, the optional with a "?"."""

import ast
import inspect
import pickle
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
from django.utils.module_loading import import_string

from games.compat.names import MOVED_MODULES, RENAMED
from games.tables.live.presence import Sighting
from games.tables.play.state import TableState
from tests.server import ROOT

RELEASES = sorted(Path(__file__).with_name("released").glob("*.txt"))


def breaks(line):
    module, name, *parameters = line.split()
    try:
        signature = inspect.signature(getattr(import_module(module), name))
    except (ImportError, AttributeError):
        return True
    except ValueError:
        # A bare exception has no signature.
        return bool(parameters)
    needed = {
        each.name
        for each in signature.parameters.values()
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }
    known = {parameter.rstrip("?") for parameter in parameters}
    return not (known <= signature.parameters.keys() and needed <= set(parameters))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_imports_and_takes_its_old_arguments(release):
    assert list(filter(breaks, release.read_text().splitlines())) == []


@pytest.mark.parametrize(
    "line",
    [
        "games.tables.gone load",
        "games.tables.store gone",
        "games.tables.store load token gone?",
        "games.tables.store load token?",
    ],
)
def test_a_break_is_noticed(line):
    assert breaks(line)


def test_an_old_path_gives_the_same_module_which_keeps_its_own_name():
    for old, new in MOVED_MODULES.items():
        assert import_module(old) is import_module(new)
        assert import_module(old).__spec__.name == new


def test_every_old_name_leads_somewhere():
    for module, names in RENAMED.items():
        for name in names:
            assert getattr(import_module(module), name) is not None
    assert TableState.doubts is TableState.must_prove_again


def test_presence_pickled_by_the_last_release_is_read():
    pickled = b"cgames.tables.presence\nSighting\n(F1.0\nF16.0\nNI0\ntR."
    assert pickle.loads(pickled) == Sighting(1, 16)


def test_dotted_paths_from_an_older_settings_file_still_work(client, settings, db):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "gofish_site.throttle.ThrottleMiddleware"]
    settings.MESSAGE_STORAGE = "gofish_site.notes.NoteStorage"
    settings.CACHES = {"default": {"BACKEND": "gofish_site.cache.LocalCache"}}
    assert client.get("/AAAA").status_code == 404
    assert import_string("gofish_site.postgres.base.DatabaseWrapper").vendor == "postgresql"


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for package in ("games", "dailydeal", "gofish_site", "benchmarks")
        for path in (ROOT / package).rglob("*.py")
        if "compat" not in path.parts
        for node in ast.parse(path.read_text()).body
        if isinstance(node, ast.ClassDef)
    )
    # Django chooses these two.
    assert {name for name, count in names.items() if count > 1} == {"Command", "Migration"}
