import pytest

from games.players.preferences import Preferences
from tests.people import Person

pytestmark = pytest.mark.django_db


def test_settings_are_kept_with_the_player():
    person = (
        Person().get("/settings/").submit("form#settings", pace="slow", large_cards="1", sound="0")
    )
    saved = Preferences.from_json(person.player.preferences)
    assert saved == Preferences(pace="slow", large_cards=True, sound=False)
    assert person.get("/settings/").page.select_one("[value=slow]").has_attr("checked")


def test_pictures_bring_the_voice_which_can_then_be_turned_off_alone():
    on = Preferences().changed_by({"pictures": "1", "read_aloud": "0"})
    assert (on.pictures, on.read_aloud) == (True, True)
    quiet = on.changed_by({"pictures": "1", "read_aloud": "0"})
    assert (quiet.pictures, quiet.read_aloud) == (True, False)


def test_an_unknown_setting_changes_nothing():
    assert Preferences().changed_by({"pace": "warp", "sound": "maybe", "x": "1"}) == Preferences()


@pytest.mark.parametrize(
    "elsewhere", ["https://example.org/", "//example.org", "/\\example.org", "x"]
)
def test_saving_never_leads_off_the_site(elsewhere):
    assert Person().get("/settings/").submit("form#settings", next=elsewhere).url == "/"


def test_only_real_tips_are_remembered():
    person = Person().play_computer()
    person.post("/settings/tips/", tips="fish nonsense").post("/settings/tips/", tips="pick")
    assert person.player.tips_seen == ["pick", "fish"]


def saved(person):
    return Preferences.from_json(person.player.preferences)


def page_with(form):
    """Someone on the page that holds `form`."""
    pages = {"new-game": "/", "new-table": "/friends/", "daily-start": "/daily/"}
    pages |= {"settings": "/settings/", "your-name": "/settings/name/"}
    return Person().get(pages.get(form) or Person().host().url)


FORMS = ["new-game", "new-table", "sit", "daily-start", "settings"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("on", [True, False])
def test_an_older_page_leaves_alone_a_setting_that_was_changed_since(form, on):
    person = page_with(form)
    if not on:
        person.another_tab().post("/settings/", pictures=1)
        person.reload()
    person.another_tab().post("/settings/", pictures=int(on), pace="slow")
    chosen = saved(person)
    assert (chosen.pictures, chosen.read_aloud) == (on, on)
    assert person.submit(f"form#{form}").status == 200
    assert saved(person) == chosen


@pytest.mark.parametrize("form", FORMS)
def test_a_switch_that_was_changed_on_the_form_is_saved(form):
    chosen = saved(page_with(form).submit(f"form#{form}", pictures=1))
    assert (chosen.pictures, chosen.read_aloud) == (True, True)


@pytest.mark.parametrize("form", ["new-table", "sit", "your-name"])
def test_an_older_page_leaves_alone_a_name_that_was_changed_since(form):
    person = page_with(form)
    person.another_tab().post("/me/", name="Kit", animal="owl")
    person.reload()
    person.another_tab().post("/me/", name="Nana", animal="lion")
    player = person.submit(f"form#{form}").player
    assert (player.name, player.animal) == ("Nana", "lion")


@pytest.mark.parametrize("form", ["new-table", "sit"])
def test_a_form_sent_back_with_a_complaint_keeps_its_switch(form):
    person = page_with(form).submit(f"form#{form}", pictures=1, name="x" * 30)
    assert person.status == 400
    assert saved(person.submit(f"form#{form}", name="Kit")).pictures


def test_pictures_offered_ready_ticked_at_a_little_ones_table_are_saved():
    assert saved(Person().sit(Person().host(preset="little").url)).pictures


def test_a_switch_changed_together_with_pictures_keeps_its_own_value():
    person = Person().get("/settings/").post("/settings/", pictures=1)
    person.post("/settings/", read_aloud=0)
    chosen = saved(person.get("/settings/").submit("form#settings", pictures=0, read_aloud=1))
    assert (chosen.pictures, chosen.read_aloud) == (False, True)


@pytest.mark.postgres
@pytest.mark.parametrize("route", ["/new/", "/friends/", "/daily/start/", "/settings/"])
def test_a_program_need_send_only_the_setting(route):
    assert saved(Person().get("/").post(route, pictures=1)).pictures
