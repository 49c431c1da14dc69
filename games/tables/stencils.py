"""Renders a small template once for each shape of its values, and fills in the text afterwards.

Names and faces make nearly every part of a board unique, and Django takes thirty times longer to
render one than this takes to fill one in. The price: these templates may print a string or ask
whether it is empty, but may not compare it or pass it through a filter.
"""

import re
from functools import lru_cache
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

HOLE = re.compile(r"zq(\d+)qz")
"""Letters and digits, so that it comes through tags such as `url` unchanged."""


def render(template: str, values: dict[str, Any]) -> SafeString:
    """As `render_to_string`, on one line. Values must be hashable."""
    texts: list[str] = []
    shape = _with_holes(tuple(values.values()), texts)
    return SafeString(_stencil(template, tuple(values), shape).format(*texts))


def _with_holes(values: tuple[Any, ...], texts: list[str]) -> tuple[Any, ...]:
    """`values` with a hole for each string, which is added to `texts` as HTML."""
    shape: list[Any] = []
    for value in values:
        if isinstance(value, str) and value:
            shape.append(f"zq{len(texts)}qz")
            texts.append(value if isinstance(value, SafeString) else escape(value))
        else:
            shape.append(_with_holes(value, texts) if isinstance(value, tuple) else value)
    return getattr(values, "_make", tuple)(shape)


@lru_cache(maxsize=4096)
def _stencil(template: str, names: tuple[str, ...], shape: tuple[Any, ...]) -> str:
    html = " ".join(render_to_string(template, dict(zip(names, shape, strict=True))).split())
    return HOLE.sub(r"{\1}", html.replace("{", "{{").replace("}", "}}"))
