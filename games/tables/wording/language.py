"""Django's translation functions, remembered, since a move needs some thirty sentences.

Like the board's stencils, this takes it that a process speaks one language.
"""

from functools import lru_cache

from django.utils import translation
from django.utils.functional import lazy

gettext = lru_cache(maxsize=1024)(translation.gettext)
ngettext = lru_cache(maxsize=1024)(translation.ngettext)
gettext_lazy = lazy(gettext, str)
