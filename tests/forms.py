"""Apart from people.py, so that a script can use it without setting Django up."""

import re

from lxml import etree


def filled_in(html, name):
    """The action and the `form_fields` of the form with this id, or None.

    Parsing it alone, and without BeautifulSoup, is far quicker than parsing the page.
    """
    if not (found := re.search(rf'<form(?=\s)[^<>]*\sid="{name}".*?</form>', html, re.DOTALL)):
        return None
    form = etree.HTML(found[0]).find(".//form")
    return form.get("action"), _sent_by(form.iterfind(".//input[@name]"))


def form_fields(form):
    """What a browser would send for a form left as it is."""
    return _sent_by(form.find_all("input", attrs={"name": True}))


def _sent_by(inputs):
    fields = {}
    for field in inputs:
        if field.get("type") not in ("radio", "checkbox") or field.get("checked") is not None:
            fields.setdefault(field.get("name"), []).append(field.get("value", ""))
    return fields
