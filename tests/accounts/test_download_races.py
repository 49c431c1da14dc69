"""Another tab erases, removes or merges a player at every point of a download."""

from functools import partial
from itertools import count

import pytest

from games.players.models import Device, Player, User
from games.tables.models import Table
from games.tables.operations.create import open_table
from games.tables.play.state import Options, Setup
from games.tables.storage import export
from gofish_site.accounts import erasing, merging
from tests.accounts.members import Member
from tests.accounts.test_races import overtaken_at

pytestmark = pytest.mark.django_db(transaction=True)


def games_in(file):
    """How many each player has. Each must be there in full."""
    files = [file, *file.get("other_players", [])]
    assert all("your_view" in game for each in files for game in each["games"])
    return {each["player"]["name"]: len(each["games"]) for each in files}


CHANGES = {
    "everyone is erased": lambda ann, ben, guest: erasing.erase(ann, ben),
    "the present player is removed": lambda ann, ben, guest: erasing.erase(ben),
    "the other player is removed": lambda ann, ben, guest: erasing.erase(ann),
    "a player is merged away": lambda ann, ben, guest: merging.merge(ann, guest),
    "a guest is merged in": lambda ann, ben, guest: merging.merge(guest, ben),
}


@pytest.mark.slow
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("stride", [3, 1])
def test_a_download_that_is_overtaken_is_whole_or_fails(change, stride, monkeypatch):
    monkeypatch.setattr(export, "GAMES_AT_A_TIME", 1)
    for step in count(4, stride):
        for model in (Table, Player, User, Device):
            model.objects.all().delete()
        tablet = Member().add("Ann", "Ben")
        Member().arrive("Guest")
        people = list(Player.objects.order_by("pk"))
        # Turn about, so that the guest has games from before and after each of the others'.
        for player in people * 2:
            open_table(player, Setup(level="easy"), Options())

        def download(tablet=tablet):
            return tablet.client.get("/players/download/")

        before = games_in(download().json())
        if not (answers := overtaken_at(step, download, partial(CHANGES[change], *people))):
            break
        if answers[0].status_code == 200:
            after = download()
            whole = [before, games_in(after.json())] if after.status_code == 200 else [before]
            assert games_in(answers[0].json()) in whole, step
        else:
            assert answers[0].status_code == 302, step
            assert "Content-Disposition" not in answers[0]
    assert step > 20
