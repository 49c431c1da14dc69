from dataclasses import replace
from typing import Any

import regex
from django import forms
from django.utils.translation import gettext as _

from games.packs import wording
from games.packs.languages import PACK_LANGUAGES
from games.packs.lists.reading import LONGEST_FACE, Choices, Reading, is_too_long, read
from games.packs.lists.writing import write
from games.packs.pack import BLANK, CardSet, Face, Pack
from games.players.languages import active_language
from games.players.names import isolated, tidy_name

LONGEST_SENTENCE = 80
LONGEST_TITLE = 60
_TYPED_BLANK = regex.compile(r"[_＿]+(?: [_＿]+)*")
_DOTS = regex.compile(r"…+|\.{3,}")


class PhraseField(forms.CharField):
    def __init__(self, most: int) -> None:
        super().__init__(required=False)
        self.most = most

    def to_python(self, value: Any) -> str:
        text = tidy_name(value or "")
        if is_too_long(text, self.most):
            complaint = _("“{text}…” is too long. Please use up to {most} letters.")
            raise forms.ValidationError(complaint.format(text=isolated(text[:20]), most=self.most))
        return text


class PackForm(forms.Form):
    """`source` is the pack being edited or copied. Its cards keep their pictures."""

    title = PhraseField(LONGEST_TITLE)
    language = forms.ChoiceField(choices=PACK_LANGUAGES, required=False)
    question = PhraseField(LONGEST_SENTENCE)
    yes = PhraseField(LONGEST_FACE)
    no = PhraseField(LONGEST_FACE)

    def __init__(self, sent: dict[str, str] | None, source: Pack | None = None) -> None:
        self.source = source or Pack("", language=active_language())
        initial = {name: getattr(self.source, name) for name in self.base_fields}
        super().__init__(sent and initial | sent, initial=initial)
        sent = sent or {"words": write(self.source.sets) if source else ""}
        # A button that offers another reading overrules the hidden field of that name.
        field, _equals, value = sent.get("reread", "").partition("=")
        sent |= {field: value}
        answers = {"True": True, "False": False}
        self.choices = Choices(
            sent.get("way", ""),
            answers.get(sent.get("drop_heading", "")),
            answers.get(sent.get("drop_markers", "")),
        )
        self.words = sent.get("words", "").replace("\0", "")
        self.reading: Reading = read(self.words, self.choices)

    def clean_question(self) -> str:
        question = self.cleaned_data["question"]
        blank = _TYPED_BLANK if _TYPED_BLANK.search(question) else _DOTS
        tidied, blanks = blank.subn(BLANK, question)
        if question and blanks != 1:
            raise forms.ValidationError(_("Put ___ once in your question, where the card goes."))
        return tidied

    def clean(self) -> None:
        for problem in self.reading.problems:
            self.add_error(None, wording.sentence(problem))

    @property
    def preview(self) -> Pack:
        """The cards so far, however much is wrong."""
        language = self["language"].value()
        art = {replace(face, art=""): face for each in self.source.sets for face in each.faces}
        return Pack(
            "",
            language=language if language in PACK_LANGUAGES else self.source.language,
            sets=tuple(_with_art(each, art) for each in self.reading.sets),
        )

    @property
    def pack(self) -> Pack:
        typed = {name: self.cleaned_data[name] for name in ("question", "yes", "no")}
        title = self.cleaned_data["title"] or self.reading.title
        return replace(self.preview, title=title, **typed)

    @property
    def is_unfolded(self) -> bool:
        return any(self[name].value() for name in ("question", "yes", "no"))


def _with_art(cards: CardSet, art: dict[Face, Face]) -> CardSet:
    return replace(cards, faces=tuple(art.get(face, face) for face in cards.faces))
