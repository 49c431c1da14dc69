"""Jinja2, for the parts of the board. Every move draws some, and Django's engine is too slow."""

from collections.abc import Callable
from functools import cache, lru_cache, partial, wraps
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext
from jinja2 import Environment, FileSystemLoader, Template
from jinja2.ext import Extension
from markupsafe import Markup, escape

P = ParamSpec("P")
T = TypeVar("T")


def render(template: str, /, **values: Any) -> SafeString:
    """`templates/tables/board/<template>.jinja`, on one line."""
    return SafeString(_template(template).render(values).strip())


@cache
def macros(template: str) -> Any:
    """Those of a template, as attributes. Calling one is quicker than `render`."""
    return _template(template).module


def cached_by_language(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `lru_cache`, for whatever holds words."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=most)
        def remembered(_language: str, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def in_this_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return remembered(get_language(), *args, **kwargs)  # type: ignore[arg-type]

        return in_this_language

    return decorate


@lru_cache(maxsize=1024)
def art(*name: object, css: str = "art") -> SafeString:
    """A picture from the sprite, named by the parts that are not empty. Screen readers skip it."""
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        css,
        static("art/sprite.svg"),
        "-".join(str(part) for part in name if part),
    )


def _translated(sentence: str) -> Markup:
    """Escaped, so that its `format` escapes what is put into it."""
    return escape(gettext(sentence))


@lru_cache(maxsize=4096)
def _url(name: str, *args: object) -> str:
    return reverse(name, args=args)


class _OneLine(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return " ".join(source.split())


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(settings.TEMPLATE_DIR / "tables" / "board")
    environment = Environment(
        loader=loader, autoescape=True, auto_reload=False, extensions=[_OneLine]
    )
    # Filters are quicker to call than functions, and one given only constants runs just once.
    environment.filters |= {"art": art, "url": _url}
    # Each drawing copies these, so there are no others.
    environment.globals = {"_": _translated, "sprite": partial(static, "art/sprite.svg")}
    return environment


@cache
def _template(name: str) -> Template:
    template = _environment().get_template(f"{name}.jinja")
    # A plain dictionary is much quicker to copy than the chain that it had.
    template.globals = dict(template.globals)
    return template
