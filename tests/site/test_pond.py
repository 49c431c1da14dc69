"""What finished games bring to a player's own pond."""

from collections import Counter
from dataclasses import replace

import pytest

from games.packs.built_in import find
from games.packs.handfuls import handful
from games.players.models import Player
from games.tables.models import Game, Table
from games.tables.play import turns
from games.tables.play.state import Setup
from games.tables.storage import store
from gofish_site.accounts.merging import merge
from gofish_site.keepsakes.collecting import brought_to
from gofish_site.keepsakes.kinds import GROWN, KINDS, brought_by
from gofish_site.keepsakes.models import Keepsake
from gofish_site.keepsakes.pond import Pond
from tests.accounts.histories import copied
from tests.browser.home_staging import LITTLE, finish
from tests.classes.school import Teacher
from tests.people import Person, put_on_device
from tests.server import ROOT

pytestmark = pytest.mark.django_db
STATIC = ROOT / "gofish_site" / "static"


def new_player():
    return Player.objects.create(adjective="kind", animal="fox")


def device_of(*players):
    person = Person()
    put_on_device(person.client, *players)
    return person


def shown_to(person):
    return [each["data-keepsake"] for each in person.get("/").page.select("[data-keepsake]")]


def test_every_kind_has_a_picture_a_motion_and_a_sound():
    script = (STATIC / "js" / "keepsakes.js").read_text()
    files = {path.stem for path in (STATIC / "art" / "keepsakes").iterdir()}
    assert len(KINDS) >= 40
    assert files == {key for key, kind in KINDS.items() if not kind.symbol}
    for kind in KINDS.values():
        assert f"  {kind.motion}: [" in script
        assert f"  {kind.sound}: [" in script


@pytest.mark.parametrize("caught", [(), ("A", "7"), tuple(GROWN)])
def test_nothing_comes_twice_until_everything_has_come_and_no_young_before_its_parent(caught):
    owned = Counter()
    for _ in range(len(KINDS)):
        kind = brought_by(caught, owned)
        assert not owned[kind.key]
        assert not kind.parent or owned[kind.parent]
        owned[kind.key] += 1
    assert list(owned)[: len(caught)] == [GROWN[rank].key for rank in caught]
    assert brought_by(caught, owned).parent


def test_a_newcomer_has_outlines_and_loads_nothing_for_a_pond():
    page = Person().get("/").page
    assert (len(page.select(".to-find")), page.select("[data-keepsake]")) == (3, [])
    assert not page.select("img[src*=keepsakes], [href*='pond.']")


def test_only_a_finished_game_brings_something_and_it_is_a_creature_that_was_caught():
    person = Person().play_computer(preset="little")
    table = person.url
    assert shown_to(person) == []
    caught = person.get(table).finish().state.game.books[0]
    assert shown_to(person) == shown_to(person) == [GROWN[caught[0]].key if caught else "goldfish"]


def test_a_packs_books_are_not_taken_for_creatures():
    player, setup = new_player(), Setup(level="easy").with_pack(handful(find("make-ten", "en")))
    ends = [finish(player, setup, seed=seed) for seed in range(2)]
    assert all(end.game.books[0] for end in ends)
    assert set(Pond.of(player).owned) == {"goldfish", "baby-goldfish"}


def test_a_damaged_game_still_brings_something():
    finish(player := new_player(), LITTLE)
    Game.objects.update(snapshot={"books": 7})
    assert Pond.of(player).owned == {"goldfish": 1}


@pytest.mark.postgres
def test_a_pond_outlasts_its_games_and_a_merge_keeps_both_whole():
    ann, bo = new_player(), new_player()
    finish(ann, LITTLE, seed=1)
    finish(ann, LITTLE, seed=2, beside=[bo])
    both = Pond.of(ann).owned + Pond.of(bo).owned
    merge(bo, ann)
    assert (Pond.of(ann).owned, both.total()) == (both, 3)
    Table.objects.all().delete()
    assert Pond.of(ann).owned == both


@pytest.mark.postgres
def test_old_games_all_count_and_home_then_takes_no_more_queries(django_assert_num_queries):
    end = finish(player := new_player(), LITTLE)
    copied(end, 99)
    assert Pond.of(player).owned.total() == 100
    assert sorted(shown_to(device_of(player))) == sorted(KINDS)
    with django_assert_num_queries(2):
        Pond.of(player)


def test_the_ending_tells_each_person_on_the_device_what_came_and_nobody_else():
    ann, bo = new_player(), new_player()
    end = finish(ann, replace(LITTLE, seats=3), beside=[bo])
    url = f"/t/{end.token}/games/{end.number}/arrivals/"
    told = [each["data-arrival"] for each in device_of(ann, bo).get(url).page.select(".arrival")]
    assert told == [brought_to(each.pk, end.game_id).key for each in (ann, bo)]
    assert shown_to(device_of(bo)) == told[1:]
    assert device_of(new_player()).get(url).status == 204


def test_each_thing_lives_where_it_belongs_and_the_latest_is_first_in_its_layer():
    copied(finish(player := new_player(), LITTLE), 59)
    page = device_of(player).get("/").page
    homes = {"duck": "surface", "whale": "deep", "crab": "bed"}
    assert all(page.select(f".layer-{at} [data-keepsake={key}]") for key, at in homes.items())
    assert page.select(".shoal:first-child .newest")
    assert not page.select(".to-find")


def test_a_pupil_is_promised_no_pond_and_a_class_leaves_the_tablets_own_home_alone():
    tablet = device_of(owner := new_player())
    finish(owner, LITTLE)
    before = shown_to(tablet)
    teacher = Teacher().open_class()
    tablet.get(f"{teacher.lesson.url}?stay").submit("form#join-class", name="Ann")
    teacher.tablet("Bob")
    teacher.start()
    table = tablet.reload().url
    assert not tablet.get("/").page.select(".calling, .carry-on")
    state = tablet.get(table).state
    store.save(state, turns.played_out(state))
    assert tablet.get(table).page.select(".verdict")
    assert not tablet.page.select("#arrivals")
    assert tablet.get(f"/t/{state.token}/games/{state.number}/arrivals/").status == 204
    assert shown_to(tablet) == before
    assert shown_to(teacher) == []
    assert Keepsake.objects.get().player == owner
