"""A family as version 0.2.0 stored it, after a member had moved to another player."""

import pytest

from games.families.models import Claim, Removal
from tests.migrating import as_of
from tests.players.test_migration import browser

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_member_who_moved_keeps_their_wins_and_a_waiting_claim_can_be_answered():
    with as_of(("players", "0002_households")) as old:
        made_up = {"adjective": "kind", "animal": "fox"}
        ann, old_bo, bo, asker, cy, old_cy = (
            old("players.Player").create(typed_name=name, **made_up)
            for name in ("Ann", "Bo", "Bo", "", "Cy", "Cy")
        )
        family = old("families.Family").create(token="otters", title="Otters", picture="fox")
        family.members.create(player=ann)
        family.members.create(player=bo).earlier_players.add(old_bo)
        old("families.RunningTotal").create(family=family, player=bo, wins=3)
        family.claims.create(player=asker, name="Bo")
        family.removals.create(player=old_cy, follows=family.removals.create(player=cy))

    link = "/family/otters/"
    page = browser(player=bo.pk).get(link).page
    assert sorted(row["data-wins"] for row in page.select("[data-member]")) == ["0", "3"]
    assert browser(player=old_bo.pk).get(link).page.select("form#join-family")
    assert browser(player=old_cy.pk).get(link).status == 404

    maker = browser(player=ann.pk).get(link).submit("form[data-claim]")
    assert "On this device you are Bo" in browser(player=asker.pk).get(link).text
    maker.get(f"{link}people/").submit("#removed form")
    assert (Claim.objects.count(), Removal.objects.count()) == (0, 0)
