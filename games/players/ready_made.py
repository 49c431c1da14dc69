"""Ready-made names, such as Sunny Fox. Each is stored as a key, and worded for each reader."""

from collections.abc import Iterator

from django.utils.translation import pgettext, pgettext_lazy

from games.players.languages import Form, active_language

_ANIMAL_WORDS = {
    key: "Piglet" if key == "pig" else key.title()
    for key in "fox bear rabbit owl cat dog panda lion koala pig mouse tiger".split()  # noqa: SIM905
}
ANIMALS = {key: pgettext_lazy("animal", word) for key, word in _ANIMAL_WORDS.items()}
ADJECTIVES = {
    key: key.title()
    for key in (
        *("sunny", "merry", "brave", "clever", "lucky", "gentle", "jolly", "swift"),
        *("cosy", "bright", "kind", "bouncy", "happy", "nimble", "plucky", "wise"),
    )
}
GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}
INSULTS = {"ar": ("pig", "dog", "owl")}
"""By language. Anyone may pick these, but nobody is given one."""


def animals_to_give() -> list[str]:
    return [animal for animal in ANIMALS if animal not in INSULTS.get(active_language(), ())]


def ready_made_name(adjective: str, animal: str) -> str:
    gender = GENDERS.get(pgettext("gender of animal", _ANIMAL_WORDS[animal]), "masculine")
    return pgettext(*_pattern(ADJECTIVES[adjective], gender)).format(animal=ANIMALS[animal])


def in_english(adjective: str, animal: str) -> str:
    return f"{ADJECTIVES[adjective]} {_ANIMAL_WORDS[animal]}"


def key_of(adjective: str, animal: str) -> str:
    return f"{adjective} {animal}"


def parts_of(key: str) -> tuple[str, str] | None:
    """The adjective and the animal, if `key` is a ready-made name's."""
    adjective, _, animal = key.partition(" ")
    return (adjective, animal) if adjective in ADJECTIVES and animal in ANIMALS else None


def forms() -> Iterator[Form]:
    for word in _ANIMAL_WORDS.values():
        yield Form("animal", word, "The animal in a ready-made name. No article; about 7 letters.")
        yield Form("gender of animal", word, "Only m, f or n: the gender of your word for it.")
    for word in ADJECTIVES.values():
        for gender in GENDERS.values():
            yield Form(
                *_pattern(word, gender),
                "A player's name. It is put into sentences unchanged, in whatever case they need."
                " For a gender that your language lacks, repeat the masculine.",
            )


def _pattern(word: str, gender: str) -> tuple[str, str]:
    """Its context and its English."""
    return f"name of a {gender} animal", f"{word} {{animal}}"
