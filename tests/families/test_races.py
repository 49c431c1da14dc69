"""Rights are checked once the family is locked, whatever has happened since a request began."""

from copy import deepcopy

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from games.families import claims, matchmaking, membership
from games.families.exceptions import OvertakenError
from games.families.models import Member
from games.players.models import Player
from tests.accounts.test_races import overtaken_at
from tests.families import races
from tests.families.factories import make_family
from tests.people import Person

CHANGES = {
    "rename": lambda you, other: membership.rename(you, "Mine", "K"),
    "replace": lambda you, other: membership.replace_link(you),
    "remove": lambda you, other: membership.remove(you, other.pk, new_link=False),
    "let back": lambda you, other: membership.add(you, other.player, letting_back=True),
    "add": lambda you, other: membership.add(you, Player.objects.create()),
    "answer": lambda you, other: claims.answer(you, 1, other.pk),
    "play": lambda you, other: matchmaking.gather(you.family, [you.player]),
    "leave": lambda you, other: membership.leave(you),
}


@pytest.mark.django_db
@pytest.mark.parametrize("change", CHANGES)
def test_someone_who_has_just_left_changes_nothing(change):
    ann, bo = make_family("Ann", "Bo").members.order_by("pk")
    Member.objects.filter(pk=ann.pk).delete()
    with pytest.raises(OvertakenError):
        CHANGES[change](ann, bo)


@pytest.mark.django_db
@pytest.mark.parametrize("change", ["rename", "replace", "remove", "let back"])
def test_the_makers_powers_are_checked_under_the_lock(change):
    ann, bo = make_family("Ann", "Bo").members.order_by("pk")
    with pytest.raises(PermissionDenied):
        CHANGES[change](bo, ann)


def sender(form):
    tab = Client()
    tab.cookies = deepcopy(form.browser.client.cookies)

    def send():
        answer = tab.post(form.action, form.fields)
        form.browser.client.cookies.update(answer.cookies)
        return answer.status_code, answer.get("Location", "")

    return send


# Merging needs a whole game for each of its many queries, so only the cluster's test races it.
@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("race", [each for each in races.RACES if each != "merge, replace"])
def test_a_race_ends_well_at_whichever_query_the_second_form_arrives(race):
    step, is_past_the_last_query = 0, False

    def send_both(first, second):
        nonlocal is_past_the_last_query
        answered, send_first, send_second = [], sender(first), sender(second)
        both = overtaken_at(step, lambda: answered.append(send_first()), send_second)
        is_past_the_last_query = both is None
        return [*answered, both[1] if both else send_second()]

    while not is_past_the_last_query:
        races.run(race, Person, send_both)
        step += 1
    assert step > 3
