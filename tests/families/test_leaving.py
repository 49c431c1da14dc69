import pytest

from games.families.models import Family
from games.tables.models import Table
from tests.families.relatives import Relative, deal, family_of, names_at, play_out

pytestmark = pytest.mark.django_db

AT_A_TABLE = ("", "news/", "history/", "menu/", "invite/", "keep/", "games/1/", "games/1/record/")


def opened(person, base, paths):
    return [path for path in paths if person.get(base + path).status != 404]


def test_only_the_maker_renames_removes_and_replaces_the_link():
    ann, bo = family_of("Ann", "Bo")
    table = deal(ann, bo).token
    for path in ("rename/", "new-link/", f"people/{ann.player.memberships.get().pk}/remove/"):
        assert bo.post(bo.link + path, title="Mine").status == 403
    ann.visit("rename/").submit("form#rename-family", title="The Seals", picture="K")
    assert (bo.family.title, bo.family.picture, bo.family.url) == ("The Seals", "K", bo.link)
    assert Table.objects.get(token=table).title == "The Seals"


def test_the_makers_role_passes_on_and_the_family_ends_with_its_last_member():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    table = deal(ann, bo).url
    assert "Bo will look after the family" in ann.visit("leave/").text
    ann.submit("form#leave-family")
    assert ann.get(table).hand
    assert [each.visit("rename/").status for each in (ann, bo, cy)] == [404, 200, 403]
    bo.get("/me/").player.delete()
    assert cy.visit("rename/").status == 200
    cy.visit("leave/").submit("form#leave-family")
    assert not Family.objects.exists()
    assert Table.objects.get().title == ""


def test_someone_who_leaves_gives_up_their_seat_in_the_lobby_and_can_join_again():
    ann, bo = family_of("Ann", "Bo")
    ann.sit_down(), bo.sit_down()
    bo.visit("leave/").submit("form#leave-family")
    assert names_at(ann) == ["Ann"]
    assert bo.join(ann.link, "Bo").page.select("form#family-play")


def test_a_removed_member_opens_nothing_until_the_maker_adds_them_again():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    play_out(deal(ann, bo, cy))
    table, key = ann.reload().act("again").url, ann.family.pk
    ann.remove(bo, new_link="0")
    assert names_at(cy) == ["Ann", "Cy"]
    assert opened(bo, table, AT_A_TABLE) == []
    assert opened(bo, bo.link, ("", "claim/", "people/", "invite/")) == []
    assert bo.post(f"{bo.link}join/", name="Bo").status == 404
    assert bo.post(f"{table}seat/", target="next").status == 404
    assert bo.get(f"/families/{key}/now/").response.content == b""
    assert not bo.get("/").page.select("[data-family]")
    assert bo.get("/players/").submit("form#add-player", name="Not Bo").visit().status == 404
    assert opened(Relative(), table, AT_A_TABLE) == []
    assert cy.reload().hand
    play_out(cy)
    assert not cy.reload().page.select("#again")
    assert cy.sit_down().url != table
    assert opened(bo, cy.url, [""]) == []
    ann.visit("people/").submit("#removed form")
    assert "Bo" in ann.wins


def test_after_the_link_is_replaced_no_old_link_or_code_opens_anything():
    ann, bo = family_of("Ann", "Bo")
    code = ann.sit_down().page.select_one("[data-code]")["data-code"]
    play_out(deal(ann, bo))
    table, old, stranger = ann.url, ann.link, Relative()
    ann.visit("new-link/").submit("form#new-link")
    new = bo.family.url
    assert new in ann.page.select_one("#invite-link")["value"]
    assert opened(stranger, old, ("", "claim/")) == opened(bo, old, [""]) == []
    assert opened(stranger, table, AT_A_TABLE) == opened(stranger, f"/{code}", [""]) == []
    assert opened(bo, table, AT_A_TABLE) == list(AT_A_TABLE)
    followed = bo.get(f"/families/{bo.family.pk}/now/", link=old.split("/")[2])
    assert followed.response["HX-Redirect"] == new
    assert stranger.join(new, "Cy").sit_down().url != table


def test_removing_replaces_the_link_unless_that_is_switched_off():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    assert ann.remove(cy, new_link="0").family.url == bo.link
    assert ann.remove(bo).status == 200
    assert Relative().get(bo.link).status == 404


def test_a_lobby_that_is_closed_gives_way_to_one_whose_code_works():
    [ann] = family_of("Ann")
    closed = ann.sit_down().url
    ann.visit("new-link/").submit("form#new-link")
    assert ann.sit_down().url != closed
    assert Relative().get(ann.url).page.select("form#sit")


@pytest.mark.slow
def test_replacing_the_link_or_leaving_twice_is_no_error():
    ann, bo = family_of("Ann", "Bo")
    key, old = ann.family.pk, ann.link
    ann.visit("new-link/").submit("form#new-link")
    new = ann.family.url
    assert ann.post(f"{old}new-link/", family=key).url == new == ann.family.url
    assert Relative().get("/").post(f"{old}new-link/", family=key).url == "/"
    for person in (bo, bo, ann, ann):
        assert person.post(f"{new}leave/", family=key).url == "/"


@pytest.mark.slow
def test_a_removed_member_keeps_their_results_without_links_that_open_nothing():
    ann, bo = family_of("Ann", "Bo")
    play_out(deal(ann, bo))
    ann.remove(bo, new_link="0")
    [theirs], [ours] = (each.get("/me/").page.select("[data-game]") for each in (bo, ann))
    assert not theirs.has_attr("href")
    assert ann.get(ours["href"]).status == 200
    ann.visit("people/").submit("#removed form")
    assert bo.reload().page.select_one("[data-game]")["href"] == ours["href"]


def test_a_guest_plays_on_when_someone_on_their_device_is_removed():
    ann, bo = family_of("Ann", "Bo")
    table, key = ann.sit_down().url, bo.player.memberships.get().pk
    bo.get("/players/").submit("form#add-player", name="Gus").sit(table)
    ann.reload().post(f"{table}act/", do="start")
    ann.visit(f"people/{key}/remove/").submit("form#remove-member", new_link="0")
    assert bo.get(table).hand
    assert bo.visit().status == 404


def test_removal_after_a_game_shuts_its_ending():
    ann, bo = family_of("Ann", "Bo")
    play_out(deal(ann, bo))
    ann.remove(bo)
    assert opened(bo, bo.url, AT_A_TABLE) == []
