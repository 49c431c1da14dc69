"""Apart from people.py, so that a script can use it without setting Django up."""

import re

from bs4 import BeautifulSoup


def form_in(html, name):
    """The form with this id, or None. Parsing it alone takes a tenth as long as the page."""
    found = re.search(rf'<form(?=\s)[^<>]*\sid="{name}".*?</form>', html, re.DOTALL)
    return found and BeautifulSoup(found[0], "lxml").form


def form_fields(form):
    """What a browser would send for a form left as it is."""
    fields = {}
    for field in form.select("input[name]"):
        if field.get("type") not in ("radio", "checkbox") or field.has_attr("checked"):
            fields.setdefault(field["name"], []).append(field.get("value", ""))
    return fields
