"""The environment of the .jinja templates, which are drawn too often for Django's engine."""

from collections.abc import MutableMapping
from threading import RLock
from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, gettext
from jinja2 import Environment, StrictUndefined, Template, pass_context
from jinja2.ext import Extension
from jinja2.runtime import Context
from markupsafe import escape

from games.tables.render import cards, figures
from games.tables.render.drawing import draw
from games.tables.wording.sentences import in_language


class OneLine(Extension):
    """A browser reads any run of white space as one space, so indentation need not be sent."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return " ".join(source.split())


class QuickEnvironment(Environment):
    getattr = staticmethod(getattr)  # type: ignore[assignment]
    """As in Python, a dot finds only an attribute."""

    _compiling = RLock()

    def get_template(self, *args: Any, **kwargs: Any) -> Template:
        """Or each thread would compile it, when a whole class is the first to be dealt cards."""
        with self._compiling:
            return super().get_template(*args, **kwargs)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every drawing copies these twice, which is slow with the ChainMap that Jinja makes."""
        return {**self.globals, **(d or {})}


@pass_context
def _translate(context: Context, sentence: str) -> str:
    return in_language(context.get("language") or get_language(), _escaped, sentence)


def _escaped(sentence: str) -> str:
    """So that its `format` escapes what is put into it."""
    return escape(gettext(sentence))


def environment(**options: Any) -> Environment:
    options["undefined"] = StrictUndefined
    jinja = QuickEnvironment(**options, extensions=[OneLine])
    jinja.globals = {"_": _translate}
    # A filter is quicker than a function, and one that is given only constants runs just once.
    jinja.filters |= {
        "draw": draw,
        "card": cards.card,
        "chip": cards.chip,
        "picture": cards.picture,
        "art": figures.art,
        "portrait": figures.portrait,
        "static": static,
        "url": lambda name, *args: reverse(name, args=args),
    }
    return jinja
