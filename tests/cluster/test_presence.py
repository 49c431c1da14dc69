"""While Redis is away, and just after, nobody can tell who is here. Unknown is not absent."""

import pytest
from django.core.cache import cache

from games.tables.play.presence import GONE_BEFORE_STAND_IN, HERE_FOR, HOST_AWAY_LIMIT
from gofish_site.backends.cache import redis_is_away
from tests.cluster.services import wait_until
from tests.cluster.visitors import Visitor, seat_together
from tests.families.relatives import family_of
from tests.tables.conftest import wait  # noqa: F401
from tests.tables.helpers import HANDS, ended, friends_playing, lobby_of, news
from tests.tables.operations.asking import ask_for_seat

LONG = HOST_AWAY_LIMIT + 60


@pytest.fixture
def on_redis(db, settings, redis, wait):  # noqa: F811
    """This process, on a Redis that has been up for a while. Returns a way to wait."""
    settings.REDIS_URL = redis.url
    backend = "gofish_site.backends.cache.SharedCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": redis.url}}
    cache.local.clear()
    news(friends_playing("Cy", "Di")[0])
    wait(LONG)
    yield wait
    if redis.process.poll() is not None:
        redis.start()
    assert not redis_is_away()


def test_what_is_written_to_redis_together_is_read_back_and_expires(on_redis):
    values = {"count": 7, "sighting": (1.5, None), "words": "ß"}
    cache.set_many(values, 60)
    assert cache.get_many(values) == values
    assert all(0 < cache._cache.redis.ttl(cache.make_key(key)) <= 60 for key in values)


def save(redis):
    with cache._cache.redis.client() as client:
        client.save()


@pytest.fixture(params=["away", "back empty", "back stale", "restarted unseen", "emptied unseen"])
def lose_sightings(request, redis, on_redis):
    """Time passes, in which `watcher` is on this process and the others' heartbeats are lost."""

    def lose(watcher):
        if request.param in ("back stale", "restarted unseen"):
            save(redis)
        if request.param.endswith("unseen"):
            on_redis(LONG)
            news(watcher)
            redis.stop()
            redis.start()
            return
        redis.stop()
        news(watcher)
        on_redis(LONG)
        if request.param != "away":
            redis.start()
            assert not redis_is_away()

    return lose


def test_nobody_looks_away_or_is_stood_in_for(lose_sightings):
    _host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    lose_sightings(guest)
    notices = news(guest)["notices"]
    assert (notices["away"], notices["html"]) == ([], "")
    assert not guest.act("stand-in").state.seats[0].stand_in


def test_the_host_keeps_their_powers(lose_sightings):
    _host, guest = lobby_of("Ann", "Bo")
    lose_sightings(guest)
    assert not guest.act("start").state.game


def test_nobody_is_dealt_out_of_a_rematch(lose_sightings):
    host, guest = friends_playing("Ann", "Bo")
    ended(host, guest)
    lose_sightings(guest)
    state = guest.act("again-without").state
    assert (state.number, [seat.name for seat in state.people]) == (2, ["Ann", "Bo"])


def test_only_its_holder_can_lend_a_seat(lose_sightings):
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    lose_sightings(guest)
    asker = ask_for_seat(host.url, 0)
    guest.act("let-in", player=asker.player.pk, target=0)
    assert asker.reload().hand == []
    host.act("let-in", player=asker.player.pk, target=0)
    assert asker.reload().hand == host.hand != []


def test_a_seat_in_a_familys_lobby_is_not_given_up(lose_sightings):
    ann, bo = family_of("Ann", "Bo")
    ann.sit_down()
    lose_sightings(friends_playing("Cy", "Di")[0])
    state = bo.sit_down().state
    assert ([seat.name for seat in state.people], state.host_id) == (["Ann", "Bo"], ann.player.pk)


def test_a_family_is_still_told_who_has_just_sat_down(redis, on_redis):
    ann, bo = family_of("Ann", "Bo")
    ann.sit_down()
    redis.stop()
    assert "Ann is waiting at the table" in bo.get("/").text
    on_redis(LONG)
    assert "waiting at the table" not in bo.get("/").text


def test_someone_who_has_really_gone_is_missed_once_redis_has_been_back_a_while(redis, on_redis):
    _host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    save(redis)
    redis.stop()
    news(guest)
    on_redis(LONG)
    redis.start()
    assert not redis_is_away()
    news(guest)
    on_redis(HERE_FOR)
    notices = news(guest)["notices"]
    assert (notices["away"], notices["html"]) == ([0], "")
    on_redis(GONE_BEFORE_STAND_IN - HERE_FOR)
    assert guest.act("stand-in").state.seats[0].stand_in


def test_people_on_two_processes_stay_here_for_each_other_while_redis_is_away(start, shared, redis):
    first, second = start(2, **shared)
    table = seat_together(Visitor(first.url), Visitor(second.url))

    def away():
        return [visitor.send(do="sync")["notices"]["away"] for visitor in table]

    assert away() == [[], []]
    redis.stop()
    assert away() == [[], []]
    redis.start()
    assert [visitor.get("/healthz").response.text.strip() for visitor in table] == ["ok", "ok"]
    assert away() == [[], []]
    table[0].hang_up()
    wait_until(lambda: table[1].keep_in_touch() or table[1].notices["away"] == [0])
    table[1].hang_up()
