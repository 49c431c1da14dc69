"""A class's pupils: adding them, each with a name and a face unlike the others', and removing them.

Call whatever changes them inside `locks.changing`.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.classes.exceptions import ClassError
from games.classes.models import MOST_PUPILS, Pupil, SchoolClass
from games.players.models import Player
from games.players.namesakes import appearance, told_apart
from games.players.ready_made import ADJECTIVES, ANIMALS, animals_to_give
from games.tables.operations import delete
from games.tables.operations.commit import show_new_name

HATS = range(6)
"""The first is none. With twelve animals, that makes a face for each of the most pupils."""


class Look(NamedTuple):
    animal: str
    hat: int


def pupils_of(school_class: SchoolClass, *, removed: bool = False) -> list[Pupil]:
    """In the order in which they were added, each with their player and their device."""
    found = school_class.pupils.filter(removed=removed).select_related("player").order_by("pk")
    loans = school_class.loans.filter(player__pupil__school_class=school_class)
    devices = dict(loans.values_list("player", "device"))
    for pupil in found:
        pupil.device = devices.get(pupil.player_id)
    return list(found)


def free_looks(pupils: Sequence[Pupil]) -> dict[str, Look]:
    """The next of each animal that has one left."""
    taken = {(pupil.player.animal, pupil.hat) for pupil in pupils}
    free = {animal: [hat for hat in HATS if (animal, hat) not in taken] for animal in ANIMALS}
    return {animal: Look(animal, hats[0]) for animal, hats in free.items() if hats}


def add_one(
    school_class: SchoolClass, pupils: Sequence[Pupil], name: str, animal: str, **columns: str
) -> Pupil:
    """Beside `pupils`, the rest of the class. Name and animal may be empty. Raises ClassError."""
    require_room(len(pupils) + 1)
    pupil = _new_pupil(school_class, pupils, name, Player(animal=animal, **columns))
    pupil.player.save()
    pupil.save()
    return pupil


def add_listed(school_class: SchoolClass, names: Sequence[str]) -> list[Pupil]:
    """Those who are not in the class yet, so that pasting a list again adds nobody twice.

    Raises ClassError.
    """
    pupils = pupils_of(school_class)
    known = {appearance(pupil.player.typed_name) for pupil in pupils}
    numbered: list[str] = []
    for name in names:
        numbered.append(told_apart(name, numbered))
    missing = [name for name in numbered if appearance(name) not in known]
    require_room(len(pupils) + len(missing))
    new: list[Pupil] = []
    for name in missing:
        new.append(_new_pupil(school_class, [*pupils, *new], name, Player()))
    Player.objects.bulk_create(pupil.player for pupil in new)
    return Pupil.objects.bulk_create(new)


def require_room(count: int) -> None:
    if count > MOST_PUPILS:
        sentence = _("That would make {count} pupils, and the most for one class is {most}.")
        raise ClassError(sentence.format(count=count, most=MOST_PUPILS))


def rename(pupil: Pupil, name: str) -> None:
    others = [other for other in pupils_of(pupil.school_class) if other != pupil]
    pupil.player.typed_name = _unlike(name, others)
    pupil.player.save(update_fields=["typed_name"])
    show_new_name(pupil.player)


def put_back(pupil: Pupil) -> None:
    """Somebody may have taken their name or their face meanwhile. Raises ClassError."""
    others = pupils_of(pupil.school_class)
    require_room(len(others) + 1)
    if any((each.player.animal, each.hat) == (pupil.player.animal, pupil.hat) for each in others):
        _set_apart(pupil, "", others)
    pupil.player.typed_name = _unlike(pupil.player.typed_name, others)
    pupil.removed = False
    pupil.player.save(update_fields=["typed_name", "animal", "adjective", "preferences"])
    pupil.save(update_fields=["removed"])


def erase(pupils: QuerySet[Pupil]) -> None:
    """With their players, who are nobody's own: not even the host can make a key for one."""
    delete.delete_players(
        Player.objects.filter(pk__in=list(pupils.values_list("player", flat=True)))
    )


def _new_pupil(
    school_class: SchoolClass, others: Sequence[Pupil], name: str, player: Player
) -> Pupil:
    player.preferences = school_class.preferences
    pupil = Pupil(school_class=school_class, player=player)
    _set_apart(pupil, name, others)
    return pupil


def _set_apart(pupil: Pupil, name: str, others: Sequence[Pupil]) -> None:
    player, free = pupil.player, free_looks(others)
    if player.animal not in free:
        used = Counter(other.player.animal for other in others)
        to_give = [animal for animal in animals_to_give() if animal in free] or list(free)
        player.animal = min(to_give, key=used.__getitem__)
    player.preferences |= {"hat": free[player.animal].hat}
    # A different one for each hat, so that no two ready-made names are alike.
    place = list(ANIMALS).index(player.animal) + 3 * pupil.hat
    player.adjective = list(ADJECTIVES)[place % len(ADJECTIVES)]
    player.typed_name = _unlike(name, others) or player.typed_name


def _unlike(name: str, others: Sequence[Pupil]) -> str:
    return name and told_apart(name, (other.player.name for other in others))
