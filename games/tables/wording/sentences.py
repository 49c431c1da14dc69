"""Looking sentences up and filling them in. Every move needs dozens, so both must be quick."""

from collections.abc import Callable
from functools import lru_cache
from html import escape

from django.utils import translation
from django.utils.safestring import SafeString


@lru_cache(maxsize=4096)
def in_language(language: str, words: Callable[..., str], *facts: object) -> str:
    """`words(*facts)`, remembered. No name may be among the facts, or the cache would not fill.

    A pack may be. It is compared by all of its words, so no table is given another's.
    """
    if translation.get_language() == language:
        return words(*facts)
    with translation.override(language):
        return words(*facts)


def fill(sentence: str, **words: object) -> SafeString:
    """As `format_html`, in half the time."""
    for key, word in words.items():
        if not hasattr(word, "__html__"):
            words[key] = escape(str(word))
    return SafeString(sentence.format_map(words))
