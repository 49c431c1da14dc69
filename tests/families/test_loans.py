"""A member on loan plays as themselves in that family, and takes nothing from anyone."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.families.models import Member
from tests.dailydeal.results import result
from tests.families.factories import make_family
from tests.families.relatives import Relative, deal, family_of, names_at, play_out
from tests.tables.operations.asking import YES, ask_for_seat

pytestmark = pytest.mark.django_db

DAY = timedelta(days=1).total_seconds()


def lent(name, by):
    phone = Relative().claim(by.link, name)
    by.visit().submit("form[data-claim]")
    return phone


def is_let_in(person):
    return bool(person.visit().page.select("form#family-play"))


def test_a_private_window_gets_no_powers_and_the_maker_is_told():
    ann, bo = family_of("Ann", "Bo")
    window, key = lent("Ann", by=bo), bo.player.memberships.get().pk
    for path in ("rename/", "new-link/", f"people/{key}/remove/"):
        assert window.visit(path).status == window.post(ann.link + path).status == 403
    assert ann.visit("rename/").status == 200
    ann.get("/").submit("form[data-lent]")
    assert (is_let_in(window), is_let_in(ann)) == (False, True)


def test_a_loan_has_the_powers_only_while_the_maker_has_been_gone_two_weeks(wait):
    ann, bo = family_of("Ann", "Bo")
    phone = lent("Ann", by=bo)
    wait(14 * DAY)
    assert phone.visit("rename/").status == 403
    wait(DAY)
    assert phone.visit("rename/").status == 200
    assert phone.post(f"{ann.link}people/{bo.player.memberships.get().pk}/remove/").status == 403
    ann.get("/")
    assert phone.visit("rename/").status == 403


def test_another_member_takes_the_role_on_after_a_month(wait):
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    phone = lent("Bo", by=cy)
    wait(30 * DAY)
    assert cy.post(f"{ann.link}take-over/").visit("rename/").status == 403
    wait(DAY)
    assert phone.post(f"{ann.link}take-over/").visit("rename/").status == 403
    for person in (bo, cy):
        person.visit("people/")
    cy.submit("form#take-over")
    bo.submit("form#take-over")
    assert [each.visit("rename/").status for each in (ann, bo, cy)] == [403, 403, 200]


def test_leaving_from_a_borrowing_device_ends_only_the_loan():
    ann, bo = family_of("Ann", "Bo")
    phone = lent("Bo", by=ann).visit("leave/").submit("form#leave-family")
    assert (is_let_in(phone), is_let_in(bo)) == (False, True)


def test_someone_on_loan_lets_nobody_else_in():
    ann, _bo, _cy = family_of("Ann", "Bo", "Cy")
    phone = lent("Bo", by=ann)
    Relative().claim(ann.link, "Cy")
    assert (is_let_in(phone), phone.page.select("[data-claim]")) == (True, [])


def test_a_loan_opens_no_other_family_of_theirs():
    ann, bo = family_of("Ann", "Bo")
    phone, other = lent("Bo", by=ann), make_family(bo.player)
    assert len(phone.get("/").page.select("[data-family]")) == 1
    assert phone.get(f"{other.url}people/").status == 404
    assert phone.post("/family/gone/play/", family=other.pk).url == "/"
    assert "HX-Refresh" in phone.get(f"/families/{other.pk}/now/").response


@pytest.mark.parametrize("way_back", ["their own loan", "one that they allowed", "one they hold"])
def test_removal_ends_every_loan_that_could_be_a_way_back(way_back):
    ann, bo, _cy = family_of("Ann", "Bo", "Cy")
    if way_back == "one they hold":
        device = bo.claim(ann.link, "Cy")
        ann.visit().submit("form[data-claim]")
    else:
        device = lent("Bo", by=ann) if way_back == "their own loan" else lent("Cy", by=bo)
    key = Member.objects.get(player=bo.player).pk
    ann.visit(f"people/{key}/remove/").submit("form#remove-member", new_link="0")
    assert not is_let_in(device)


def test_play_again_deals_to_the_person_and_the_win_is_counted_once():
    ann, bo = family_of("Ann", "Bo")
    wins = int("Bo" in play_out(deal(ann, bo)))
    phone = lent("Bo", by=ann)
    for person in (ann.get(bo.url), phone.get(bo.url)):
        person.act("again")
    assert phone.reload().hand == bo.reload().hand != []
    wins += "Bo" in play_out(phone)
    assert ann.wins["Bo"] == wins == bo.player.seats.filter(won=True).count()


def test_a_borrowing_devices_own_daily_try_is_not_the_members():
    ann, _bo = family_of("Ann", "Bo")
    phone = lent("Bo", by=ann)
    for person in (ann, phone):
        result(5, person.player, timezone.localdate())
    assert len(ann.visit().page.select("[data-today-books]")) == 1
    assert "A key brings your own games" in phone.visit().text


@pytest.mark.parametrize(("says_yes", "is_member"), [("a member", True), ("a guest", False)])
def test_at_the_familys_table_a_member_is_lent_for_the_family_by_a_member(
    wait, says_yes, is_member
):
    ann, bo = family_of("Ann", "Bo")
    table = ann.sit_down().url
    ann.post(f"{table}arrange/", players=3)
    guest = Relative().sit(bo.sit_down().url, name="Guest")
    ann.reload().submit("form#start")
    wait(18)
    phone = ask_for_seat(table, 1, Relative())
    (ann if says_yes == "a member" else guest).reload().submit(YES)
    assert phone.reload().hand == bo.reload().hand != []
    phone.link = ann.link
    assert is_let_in(phone) == is_member
    assert [each.text for each in ann.visit("people/").page.select("#guests bdi")] == ["Guest"]


def test_someone_on_loan_sits_down_by_the_tables_link_as_themselves():
    ann, _bo = family_of("Ann", "Bo")
    phone = lent("Bo", by=ann).sit(ann.sit_down().url)
    assert names_at(phone) == ["Ann", "Bo"]


def test_a_member_and_someone_on_loan_share_a_device():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    bo.claim(ann.link, "Cy")
    ann.visit().submit("form[data-claim]")
    assert "On this device you are Cy" in bo.visit().text
    assert "On this device you are" not in bo.submit("form#on-loan", player=bo.player.pk).text
    assert names_at(bo.submit("form#family-play", beside=cy.player.pk)) == ["Bo", "Cy"]
