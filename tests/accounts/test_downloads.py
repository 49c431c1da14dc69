"""How a download is made and sent, and how much of the process it may take."""

import gzip
import json
import zlib
from dataclasses import replace
from threading import BoundedSemaphore
from types import SimpleNamespace

import pytest

from games.tables.storage import export, skills, store
from gofish_site.accounts import downloads
from gofish_site.accounts.unfinished import discard
from tests.accounts.histories import copied
from tests.accounts.members import Member, finished, solo


@pytest.fixture
def zoe(monkeypatch):
    """Her five games are read in several batches and spells, with room for one download."""
    monkeypatch.setattr(downloads, "SPELL", 0)
    monkeypatch.setattr(downloads, "LONGEST_WAIT", 0)
    monkeypatch.setattr(downloads, "_places", BoundedSemaphore(1))
    monkeypatch.setattr(export, "GAMES_AT_A_TIME", 2)
    member = Member().arrive("Zoë")
    game = finished(solo(member))
    skills.skill_of(game.game_id, 0)
    copied(game, 4)
    return member


def test_a_download_is_written_as_json_dumps_would_write_it(zoe):
    text = zoe.add("Ben").client.get("/players/download/").text
    file = json.loads(text)
    assert (len(file["games"]), len(file["other_players"][0]["games"])) == (0, 5)
    assert text == json.dumps(file, indent=1, ensure_ascii=False)


def test_a_download_has_the_keys_of_format_1(zoe):
    assert set(zoe.download()) == {
        *("format", "exported_at", "player", "account", "daily_deals"),
        *("games", "seats_asked_for", "seats_lost", "reactions", "pond", "classes"),
        *("packs", "families", "family_scores", "family_places_asked_for"),
        *("family_places_moved_to_another_device", "families_removed_from"),
    }


def test_a_browser_gets_one_gzip_file_and_its_length(zoe):
    response = zoe.client.get("/me/download/", headers={"Accept-Encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    assert int(response["Content-Length"]) == len(response.content)
    # Browsers read no further than the first member of a gzip file.
    first_member = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(response.content)
    assert first_member == gzip.decompress(response.content)
    assert json.loads(first_member) == zoe.download()


def test_a_download_that_fails_half_way_sends_none_of_the_file(zoe, monkeypatch):
    left, load = iter(range(3, -1, -1)), store.load
    zoe.client.raise_request_exception = False
    with monkeypatch.context() as broken:
        broken.setattr(store, "load", lambda *game: 1 / next(left) and load(*game))
        response = zoe.client.get("/me/download/")
    assert response.status_code == 500
    assert "Content-Disposition" not in response
    assert len(zoe.download()["games"]) == 5


def test_a_game_thrown_away_meanwhile_is_left_out_and_not_called_unreadable(zoe, monkeypatch):
    unfinished, load = solo(zoe), store.load

    def load_too_late(token, number):
        if token == unfinished.token:
            assert discard(zoe.player, unfinished.game_id)
        return load(token, number)

    monkeypatch.setattr(store, "load", load_too_late)
    assert ["record" in game for game in zoe.download()["games"]] == [True] * 5


def test_an_address_is_sent_no_more_than_its_limit_and_the_work_stops_there(zoe, monkeypatch):
    size, loaded, load = len(zoe.client.get("/me/download/").content), [], store.load
    monkeypatch.setattr(downloads, "BYTES", replace(downloads.BYTES, most=size * 3 // 2))
    monkeypatch.setattr(store, "load", lambda *game: loaded.append(game) or load(*game))
    refused = zoe.client.get("/me/download/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "600")
    assert 0 < len(loaded) < 5
    assert zoe.client.get("/me/download/", REMOTE_ADDR="127.0.0.2").status_code == 200


def test_a_download_is_refused_while_every_place_is_taken(zoe):
    with downloads._places:
        assert zoe.client.get("/me/download/").status_code == 429
    assert zoe.client.get("/me/download/").status_code == 200


def test_a_download_rests_for_as_long_as_it_works(zoe, monkeypatch):
    now, rests, load = [0], [], store.load

    def slow_load(*game):
        now[0] += 1
        return load(*game)

    monkeypatch.setattr(store, "load", slow_load)
    monkeypatch.setattr(
        downloads, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=rests.append)
    )
    zoe.download()
    assert rests == [1] * 5
