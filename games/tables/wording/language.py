"""Django's translation functions, remembered, since a move needs some thirty sentences.

Like the board's stencils, this takes it that a process speaks one language.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from django.utils import translation
from django.utils.functional import lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

gettext = lru_cache(maxsize=1024)(translation.gettext)
ngettext = lru_cache(maxsize=1024)(translation.ngettext)
gettext_lazy = cast("Callable[[str], StrPromise]", lazy(gettext, str))
