"""What can be wrong with a translation, short of its meaning."""

import re
from collections import defaultdict
from gettext import c2py

from games.players.ready_made import GENDERS

PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)[sd]")
TAG = re.compile(r"<[^<>]*>")


def faults_in(catalogue):
    """Each entry that has one, with what it is."""
    numbers = numbers_by_form(catalogue)
    for entry in catalogue:
        if fault := fault_of(entry, numbers):
            yield entry, fault


def numbers_by_form(catalogue):
    """The numbers up to 200 that take each plural form."""
    form_of = c2py(catalogue.metadata["Plural-Forms"].split("plural=")[1].rstrip(";"))
    numbers = defaultdict(list)
    for number in range(200):
        numbers[form_of(number)].append(number)
    return numbers


def fault_of(entry, numbers):
    english = entry.msgid_plural or entry.msgid
    forms = entry.msgstr_plural if entry.msgid_plural else {None: entry.msgstr}
    if entry.msgid_plural and forms.keys() != numbers.keys():
        return "wrong number of plural forms"
    if not all(text.strip() for text in forms.values()):
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    for form, text in forms.items():
        # Arabic says "two cards" in one word. A mere singular and plural must both hold the number.
        spelt_out = len(numbers) > 2 and len(numbers.get(form, ())) == 1
        if fault := _placeholders(english, text, spelt_out) or _markup(english, text):
            return fault
        if text == english and len(re.findall(r"[a-z]{2,}", words_of(text))) > 2:
            return "still English"
    return _special(entry)


def words_of(text):
    return PLACEHOLDER.sub(" ", TAG.sub(" ", text))


def _placeholders(english, text, spelt_out):
    wanted, found = set(PLACEHOLDER.findall(english)), set(PLACEHOLDER.findall(text))
    lost = {each for each in wanted - found if not _is_a_number(each) or not spelt_out}
    if found - wanted or lost or len(wanted - found) > 1:
        return f"changed placeholders: {' '.join(sorted(wanted ^ found))}"
    rest = PLACEHOLDER.sub("", text)
    if "{" in rest or "}" in rest:
        return "stray brace"
    in_python = any(each.startswith("{") for each in wanted)
    return "write % as %%" if not in_python and "%" in rest.replace("%%", "") else None


def _is_a_number(placeholder):
    return not re.search("name|ranks|date|holder|title|wait|card\\b", placeholder)


def _markup(english, text):
    if sorted(TAG.findall(english)) != sorted(TAG.findall(text)):
        return "changed markup"
    # Templates put a translation into the page, and into attributes, as it is.
    return (
        "use your own quotation marks, and no < or >"
        if re.search('["<>]', TAG.sub("", text))
        else None
    )


def _special(entry):
    if entry.msgctxt == "gender of animal" and entry.msgstr not in GENDERS:
        return "must be m, f or n"
    return None
