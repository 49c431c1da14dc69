import pytest

from games.families.models import MOST_FAMILIES, MOST_MEMBERS, Family, Member
from games.families.roster import members_of
from games.players.models import Player
from tests.families.factories import make_family
from tests.families.relatives import Relative, deal, family_of, play_out
from tests.forms import form_fields

pytestmark = pytest.mark.django_db

INNER_PAGES = ("invite/", "people/", "busy/", "rename/", "new-link/", "leave/")


def names_in(family):
    return [member.name for member in members_of(family)]


def test_a_new_family_opens_on_its_link_and_qr_code(settings):
    settings.PUBLIC_URL = "http://fish.example.org"
    ann = Relative().start_family("Ann", picture="K")
    assert ann.page.select_one("#invite-link")["value"] == f"http://fish.example.org{ann.link}"
    assert ann.page.select(".by-camera svg")
    assert (ann.family.title, ann.family.picture, ann.wins) == ("The Otters", "K", {"Ann": 0})


def test_a_double_tap_makes_one_family_and_one_member():
    ann = Relative().get("/family/")
    fields = form_fields(ann.page.select_one("form#new-family")) | {"name": "Ann"}
    assert ann.post("/family/", **fields).url == ann.post("/family/", **fields).url
    bo = Relative().join(ann.url, "Bo").post(f"{ann.url}join/", name="Bo")
    assert names_in(Family.objects.get()) == ["Ann", "Bo"]
    assert bo.page.select("form#family-play")


def test_opening_the_link_joins_nobody_and_shows_no_name():
    ann, _bo = family_of("Annabel", "Bodhi")
    visitor = Relative()
    for path in ("", "claim/"):
        html = visitor.get(ann.link + path).response.content.decode()
        assert "Annabel" not in html
        assert "Bodhi" not in html
    assert Player.objects.count() == 2
    assert {visitor.get(ann.link + path).status for path in INNER_PAGES} == {404}
    assert visitor.post(f"{ann.link}play/").status == 404
    assert visitor.get(f"/families/{ann.family.pk}/now/").response.content == b""
    assert visitor.get(f"{ann.link}).").page.select("form#join-family")


def test_titles_and_names_stay_text():
    title, name = "<i>{name}</i> & %s", "<u>{others}</u>"
    ann = Relative().start_family(name, title=title)
    bo = Relative().join(ann.link, "Bo")
    ann.sit_down()
    assert f"{name} is waiting at the table" in bo.get("/").text
    deal(ann, bo)
    for url in ("/", "/me/", bo.link, f"{bo.link}people/"):
        assert not bo.get(url).page.select("i, u")
        assert title in bo.text
    assert not bo.get(ann.url).page.select("i, u")


def test_a_bad_title_is_refused_with_what_was_typed_kept():
    ann = Relative().start_family("Ann", title="x" * 41)
    assert (ann.status, Family.objects.count(), Player.objects.count()) == (400, 0, 0)
    assert "up to 40 letters" in ann.text
    assert ann.page.select_one("[name=name]")["value"] == "Ann"


def test_namesakes_are_told_apart():
    family = make_family("Ann", "ann", "Ann 2", "Bo", "🐟", "🐟")
    assert names_in(family) == ["Ann", "ann 2", "Ann 2 2", "Bo", "🐟", "🐟 2"]


def test_a_full_family_says_so_and_stores_nobody():
    family = make_family(*(f"Cousin {number}" for number in range(MOST_MEMBERS - 1)))
    last, late = Relative().join(family.url, "Last"), Relative().join(family.url, "Late")
    assert "There is room for 40 people" in late.text
    assert "There is room for 40 people" in last.post(f"{last.link}add/", name="Kid").text
    assert Player.objects.count() == family.members.count() == MOST_MEMBERS


@pytest.mark.slow
def test_an_eleventh_family_is_refused_however_it_comes():
    [ann], [bo] = family_of("Ann"), family_of("Bo")
    for _ in range(MOST_FAMILIES - 1):
        make_family(ann.player)
    assert len(ann.get("/").page.select("[data-family]")) == MOST_FAMILIES
    refusal = "Ann is in 10 families already"
    assert refusal in ann.start_family("Ann").text
    assert refusal in ann.join(bo.link, "Ann").text
    ann.sit(bo.host().url)
    assert refusal in bo.get(f"{bo.url}keep/").submit("form#keep-table").text
    assert ann.player.memberships.count() == MOST_FAMILIES


def test_several_players_of_one_device_can_be_members():
    [ann] = family_of("Ann")
    ann.visit("people/").submit("form#add-member", name="Kit")
    ann.get("/players/").submit("form#add-player", name="Lou")
    ann.join(ann.link, "Lou")
    assert names_in(ann.family) == ["Ann", "Kit", "Lou"]


def test_keeping_a_table_makes_a_family_of_those_at_it_with_their_wins():
    ann = Relative().host(name="Ann", players=2, preset="little")
    bo, table = Relative().sit(ann.url, name="Bo"), ann.url
    first = play_out(ann.reload().submit("form#start"))
    second = play_out(ann.reload().act("again"))
    keep = bo.reload().page.select_one("a#keep")
    assert keep.text == "Keep this table"
    ann.get(keep["href"])
    assert Relative().get(keep["href"]).status == 403
    bo.get(keep["href"]).submit("form#keep-table", title="Sundays")
    assert ann.submit("form#keep-table", title="Too late").url == bo.url
    assert (Family.objects.get().title, names_in(bo.family)) == ("Sundays", ["Bo", "Ann"])
    assert ann.wins == {name: (name in first) + (name in second) for name in ("Ann", "Bo")}
    assert ann.get(table).page.select_one("a#keep").text == "Our score"


def test_a_guest_by_code_plays_but_sees_the_page_only_once_added():
    [ann] = family_of("Ann")
    code = ann.sit_down().page.select_one("[data-code]")["data-code"]
    guest = Relative().get(f"/{code}").submit("form#sit", name="Gus")
    winners = play_out(ann.reload().submit("form#start"))
    for path in ("", "menu/", "invite/", "keep/"):
        html = guest.get(ann.url + path).response.content.decode()
        assert ann.family.token not in html
    assert "You are a guest" in guest.text
    assert not guest.get("/").page.select("[data-family]")
    ann.visit().submit("form[data-add]")
    assert guest.wins == {name: int(name in winners) for name in ("Ann", "Gus")}


def test_only_a_guest_or_someone_on_this_device_can_be_added():
    [ann], [stranger] = family_of("Ann"), family_of("Stranger")
    for key in (stranger.player.pk, "", "x", "9" * 30):
        assert ann.post(f"{ann.link}add/", player=key).status == 200
    assert Member.objects.count() == 2


def test_home_has_no_family_row_and_no_polling_for_someone_with_none():
    page = Relative().play_computer().get("/").page
    assert not page.select("[data-family], [data-follow], [href*='family.'], [src*='family.']")
    assert page.select(".the-rest a[href='/family/']")
