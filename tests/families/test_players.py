import json
from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from games.families.models import Claim, Family
from games.tables.models import Table
from gofish_site.accounts.erasing import erase
from gofish_site.accounts.merging import merge
from tests.families.relatives import Relative, deal, family_of, play_out

pytestmark = [pytest.mark.django_db, pytest.mark.postgres]


def test_two_members_who_merge_become_one_in_the_older_place():
    tablet, bo, account = family_of("Ann", "Bo", "Annie")
    winners = play_out(deal(tablet, bo, account))
    merge(tablet.player, account.player)
    assert bo.wins == {"Annie": int(bool(winners & {"Ann", "Annie"})), "Bo": int("Bo" in winners)}
    assert account.visit("rename/").status == 200


@pytest.mark.slow
def test_merging_brings_families_claims_and_removals():
    phone, cy, account = (Relative().start_family(name) for name in ("Bo", "Cy", "Robert"))
    ann, bo = family_of("Ann", "Bo")
    ann.remove(bo, new_link="0")
    phone_link = phone.link
    phone.claim(cy.link, "Cy")
    for source in (phone, bo):
        merge(source.player, account.player)
    assert account.get(phone_link).page.select("form#family-play")
    assert account.get(ann.link).status == 404
    assert Claim.objects.get().player == account.player


def test_erasing_the_maker_leaves_the_family_to_the_next_without_their_name():
    ann, bo = family_of("Annabel", "Bo")
    winners = play_out(deal(ann, bo))
    erase(ann.player)
    assert bo.wins == {"Bo": int("Bo" in winners)}
    assert "Annabel" not in bo.response.content.decode()
    assert bo.visit("rename/").status == 200
    assert bo.sit_down().page.select("form#start")
    erase(bo.player)
    assert not Family.objects.exists()
    assert not Table.objects.exists()


def test_the_download_lists_ones_families_and_no_other_member():
    ann, bo = family_of("Annabel", "Bo")
    text = bo.client.get("/me/download/").getvalue().decode()
    [family] = json.loads(text)["families"]
    assert (family["title"], family["link"]) == ("The Otters", ann.link)
    assert not family["you_look_after_it"]
    assert "Annabel" not in text


def test_a_family_never_lapses_while_any_member_comes():
    ann, _bo = family_of("Ann", "Bo")
    ann.sit_down()
    Relative().claim(ann.link, "Bo")
    start = timezone.now()
    for days in (300, 600):
        with time_machine.travel(start + timedelta(days=days)):
            ann.get("/")
            call_command("prune", stdout=StringIO())
            assert not Claim.objects.exists()
            assert ann.sit_down().page.select("form#start")
    with time_machine.travel(start + timedelta(days=1001)):
        call_command("prune", stdout=StringIO())
    assert not Family.objects.exists()
