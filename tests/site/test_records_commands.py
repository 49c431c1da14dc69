import json
from io import StringIO

import pytest
from django.core.management import call_command


def run(*words):
    out, err = StringIO(), StringIO()
    call_command(*map(str, words), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


@pytest.mark.parametrize("flags", ["--named --ranks 5", "--named --pairs --ranks 4"])
def test_the_arenas_games_of_ask_for_one_card_can_be_replayed_and_scored(flags, tmp_path):
    path = tmp_path / "games.jsonl"
    run("arena", "sharp", "easy", "--games", 1, "--records", path, *flags.split())
    rules = json.loads(path.read_text())["rules"]
    assert (rules["named"], rules["ranks"]) == (True, int(flags[-1]))
    assert json.loads(run("replay", path)[0])["winners"]
    assert json.loads(run("score", path)[0])["skill"][0] == 100


def test_an_empty_file_is_said_to_be_empty(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text("\n")
    assert run("replay", path) == ("", "There are no records to read: the input is empty.\n")
