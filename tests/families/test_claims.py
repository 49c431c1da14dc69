import pytest

from games.families.models import Claim
from tests.families.relatives import Relative, deal, family_of, names_at, play_out
from tests.forms import form_fields

pytestmark = pytest.mark.django_db


def test_a_new_device_has_the_members_wins_and_hand_once_another_member_confirms():
    ann, bo = family_of("Ann", "Bo")
    while "Ann" not in play_out(deal(ann, bo)):
        pass
    table, hand, wins = deal(ann, bo).url, ann.hand, bo.wins
    phone = Relative().claim(ann.link, " ann ")
    assert "Ask someone in the family" in phone.text
    assert phone.visit("people/").status == 404
    assert phone.visit("claim/now/").status == 204
    bo.visit().submit("form[data-claim]")
    assert phone.visit("claim/now/").response["HX-Refresh"] == "true"
    assert (phone.player.typed_name, phone.wins) == ("", wins)
    assert (phone.sit_down().url, phone.hand) == (table, hand)
    assert ann.get(table).hand == hand
    assert not bo.visit("people/").page.select("#guests")


@pytest.mark.slow
def test_the_tables_own_tally_follows_a_member_to_a_new_device():
    ann, bo = family_of("Ann", "Bo")
    while "Ann" not in play_out(deal(ann, bo)):
        pass
    ann.close_page()
    phone = Relative().claim(ann.link, "Ann")
    bo.visit().submit("form[data-claim]")
    assert sorted(names_at(phone.sit_down())) == ["Ann", "Bo"]
    assert phone.state.seat_of_player(ann.player.pk).earlier_wins == 1


def test_a_name_that_matches_nobody_is_left_for_the_family_to_place():
    ann, bo = family_of("Ann", "Bo")
    phone = Relative().claim(ann.link, "Bobo")
    assert "Someone is asking to come in" in ann.get("/").text
    assert "Choose one of these first" in ann.visit().submit("form[data-claim]").text
    ann.submit("form[data-claim]", member=bo.player.memberships.get().pk)
    assert phone.wins == {"Ann": 0, "Bo": 0}


def test_a_no_is_told_and_a_late_yes_changes_nothing():
    ann, bo = family_of("Ann", "Bo")
    phone = Relative().claim(ann.link, "Ann")
    bo.visit(), ann.visit().submit("form[data-claim]", no="1")
    assert "answered already" in bo.submit("form[data-claim]").text
    assert "did not confirm" in phone.visit().text
    assert not phone.player.memberships.exists()


@pytest.mark.slow
def test_a_yes_to_one_claim_does_not_answer_the_next():
    ann, bo = family_of("Ann", "Bo")
    phone = Relative().claim(ann.link, "Bo")
    yes = form_fields(ann.visit().page.select_one("form[data-claim]"))
    phone.claim(ann.link, "Ann")
    assert "answered already" in ann.post(f"{ann.link}answer/", **yes).text
    phone.submit("form#own-claim")
    assert not Claim.objects.exists()
    assert bo.player.memberships.exists()


def test_someone_who_joined_afresh_under_their_old_name_can_be_the_old_member_again():
    ann, bo = family_of("Ann", "Bo")
    phone = Relative().join(ann.link, "Ann").submit("form#namesake")
    assert not phone.page.select("[data-claim]")
    bo.visit().submit("form[data-claim]")
    assert phone.sit_down().state.people[0].player_id == ann.player.pk
    assert len(ann.visit().page.select("[data-member]")) == 2


def test_a_member_who_asks_for_a_relative_on_their_device_keeps_their_own_place():
    ann, bo, cy = family_of("Ann", "Bo", "Cy")
    cy.claim(ann.link, "Ann")
    bo.visit().submit("form[data-claim]")
    assert cy.visit().page.select("form#on-loan")
    assert len(ann.visit().page.select("[data-member]")) == 3


def test_nobody_confirms_their_own_claim_even_as_a_second_player_of_their_device():
    [ann] = family_of("Ann")
    eve = Relative().join(ann.link, "Eve")
    first = eve.player.pk
    eve.get("/players/").submit("form#add-player", name="Twin").claim(ann.link, "Ann")
    eve.get("/players/").submit("form#switch-player", player=first)
    assert not eve.visit().page.select("[data-claim]")
    yes = {"claim": Claim.objects.get().pk, "member": ann.player.memberships.get().pk}
    eve.post(f"{ann.link}answer/", **yes)
    assert ann.visit("rename/").status == 200
