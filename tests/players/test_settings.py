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
