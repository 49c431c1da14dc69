"""The account's forms, with the rules for usernames and passwords."""

from collections.abc import Callable
from functools import cache
from math import ceil
from typing import Any, TypeVar
from unicodedata import normalize

import regex
from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import CommonPasswordValidator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.players.household import CannotAddError
from games.players.models import Player, User
from games.players.names import isolated
from games.players.views import next_page
from gofish_site.accounts import keys, recovery, throttling
from gofish_site.accounts.who_is_who import Question

T = TypeVar("T")

LONGEST_USERNAME = 40
SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256
TAKEN = _("Someone already has that username. If it is you, sign in instead.")
PLAYERS_CHANGED = _("The players have changed since that page was shown. Please look again.")
WRONG_CODE = _("That username and recovery code do not go together. Please check both.")
WRONG_KEY = _("That key does not work. Check the letters, or get a new one.")

_USERNAME = regex.compile(r"[\p{L}\p{N}_][\p{L}\p{M}\p{N} ._+-]*")
_ADVICE = _("At least 8 letters. Three small words work well.")
_EXACT_TYPING = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class UsernameField(forms.CharField):
    """Folded before it is stored or looked up, so the database's own uniqueness ignores case."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            label=_("Username"),
            max_length=LONGEST_USERNAME,
            widget=forms.TextInput({"autocomplete": "username", "dir": "auto", **_EXACT_TYPING}),
            error_messages={
                "required": _("Please type a username."),
                "max_length": _("A username can have up to %(limit_value)d letters."),
            },
            **options,
        )

    def to_python(self, value: Any) -> str:
        # Cut first, because normalising can make a text many times longer.
        typed = (super().to_python(value) or "")[: LONGEST_USERNAME * 4]
        return " ".join(normalize("NFKC", normalize("NFKC", typed).casefold()).split())


def _password_field(label: Any, autocomplete: str, help_text: Any = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        strip=False,
        max_length=LONGEST_PASSWORD,
        widget=forms.PasswordInput({"autocomplete": autocomplete}),
        error_messages={
            "required": _("Please fill in every password box."),
            "max_length": _("That password is too long."),
        },
    )


@cache
def _common_passwords() -> set[str]:
    return set(CommonPasswordValidator().passwords)


class AccountForm(forms.Form):
    retry_after = 0

    def __init__(self, request: HttpRequest, user: User | None = None) -> None:
        super().__init__(request.POST if request.method == "POST" else None, label_suffix="")
        self.request, self.user = request, user

    def page(self, template: str, **context: Any) -> HttpResponse:
        status = 429 if self.retry_after else 400 if self.errors else 200
        context |= {"form": self, "next": next_page(self.request, "")}
        response = render(self.request, template, context, status=status)
        if self.retry_after:
            response["Retry-After"] = str(self.retry_after)
        return response

    @property
    def account_name(self) -> str:
        return self.user.username if self.user else str(self.cleaned_data.get("username", ""))

    def prove(
        self, secret: throttling.Secret, check: Callable[[], User | None], complaint: Any
    ) -> None:
        """Sets `user`, or complains. A form that is wrong in other ways costs no guess."""
        if not self.errors:
            self.user = self.guess(secret, self.account_name, check, complaint)

    def guess(
        self,
        secret: throttling.Secret,
        counted_as: str,
        check: Callable[[], T | None],
        complaint: Any,
    ) -> T:
        try:
            found = throttling.guess(self.request, secret, counted_as, check)
        except throttling.TooManyGuessesError as error:
            self.retry_after = error.seconds
            minutes = ceil(error.seconds / 60)
            message = ngettext(
                "There have been too many wrong tries. Please try again in {minutes} minute.",
                "There have been too many wrong tries. Please try again in {minutes} minutes.",
                minutes,
            )
            raise forms.ValidationError(message.format(minutes=minutes)) from None
        if not found:
            raise forms.ValidationError(complaint)
        return found

    def prove_password(self, complaint: Any) -> None:
        def check() -> User | None:
            password = self.cleaned_data["password"]
            return authenticate(self.request, username=self.account_name, password=password)

        self.prove("password", check, complaint)


class NewPasswordForm(AccountForm):
    password1 = _password_field(_("New password"), "new-password", _ADVICE)
    password2 = _password_field(_("The same password again"), "new-password")

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        plain = password.casefold().strip()
        if len(password) < SHORTEST_PASSWORD:
            raise forms.ValidationError(_("That password is too short. Use at least 8 letters."))
        if plain in _common_passwords() or plain == self.account_name or len(set(plain)) < 3:
            raise forms.ValidationError(_("That password is too easy to guess. Try another."))
        return password

    def clean_password2(self) -> str:
        again: str = self.cleaned_data["password2"]
        if again != self.data.get("password1"):
            raise forms.ValidationError(_("The two passwords are different. Please try again."))
        return again

    def done_before(self, code: str) -> User | None:
        """The account, if this very form has already given it this password and `code`."""
        try:
            username = self.fields["username"].clean(self.data.get("username"))
        except forms.ValidationError:
            return None
        user = User.objects.filter(username=username, recovery_hash=recovery.hash_of(code)).first()
        return user if user and user.check_password(self.data.get("password1", "")) else None


class SignUpForm(NewPasswordForm):
    username = UsernameField(help_text=_("Nobody else sees it. It need not be your name."))
    password1 = _password_field(_("Password"), "new-password", _ADVICE)
    field_order = ["username", "password1", "password2"]

    def clean_username(self) -> str:
        if not _USERNAME.fullmatch(self.account_name):
            raise forms.ValidationError(
                _("Please use letters and numbers for your username, and no email address.")
            )
        if User.objects.filter(username=self.account_name).exists():
            raise forms.ValidationError(TAKEN)
        return self.account_name


class SignInForm(AccountForm):
    username = UsernameField()
    password = _password_field(_("Password"), "current-password")

    def clean(self) -> None:
        self.prove_password(_("That username and password do not go together. Please try again."))


class RecoverForm(NewPasswordForm):
    username = UsernameField()
    code = forms.CharField(
        label=_("Recovery code"),
        max_length=100,
        widget=forms.TextInput({"autocomplete": "off", "dir": "ltr", **_EXACT_TYPING}),
        error_messages={"required": _("Please type your recovery code."), "max_length": WRONG_CODE},
    )
    field_order = ["username", "code", "password1", "password2"]

    def clean(self) -> None:
        def check() -> User | None:
            user = User.objects.filter(username=self.account_name).first()
            return user if user and recovery.opens(user, self.cleaned_data["code"]) else None

        self.prove("code", check, WRONG_CODE)


class ConfirmForm(AccountForm):
    """Being signed in is not enough for what cannot be undone: tablets get left lying about."""

    password = _password_field(_("Your password"), "current-password")

    def clean(self) -> None:
        self.prove_password(_("That is not your password. Please try again."))


class ChangePasswordForm(ConfirmForm, NewPasswordForm):
    field_order = ["password", "password1", "password2"]


class KeyForm(AccountForm):
    """Validating it uses the key up."""

    key = forms.CharField(
        label=_("The key’s letters"),
        max_length=100,
        widget=forms.TextInput(
            {"autocomplete": "off", "dir": "ltr", **_EXACT_TYPING, "autocapitalize": "characters"}
        ),
        error_messages={"required": WRONG_KEY, "max_length": WRONG_KEY},
    )

    def clean_key(self) -> Player:
        # A key names no account, so the smaller limit is the browser's.
        browser, letters = self.request.META.get("CSRF_COOKIE", ""), self.cleaned_data["key"]
        try:
            return self.guess("key", browser, lambda: keys.use(self.request, letters), WRONG_KEY)
        except CannotAddError as error:
            raise forms.ValidationError(str(error)) from None


class WhoIsWhoForm(AccountForm):
    """Nobody is taken for anybody else unless the answer says so."""

    def __init__(self, request: HttpRequest, question: Question) -> None:
        super().__init__(request)
        self.earlier = question.earlier
        self.arrivals = {str(each.pk): each for each in question.arrivals}
        for player in self.earlier:
            self.fields[f"is_{player.pk}"] = forms.ChoiceField(
                choices=[(key, "") for key in ("new", *self.arrivals)],
                initial="new",
                error_messages={"required": PLAYERS_CHANGED, "invalid_choice": PLAYERS_CHANGED},
            )

    def clean(self) -> None:
        matched = list(self.same.values())
        if twice := next((each for each in matched if matched.count(each) > 1), None):
            refusal = _("Two players cannot both be {name}. Please choose again.")
            raise forms.ValidationError(refusal.format(name=isolated(twice.name)))

    @property
    def questions(self) -> list[tuple[Player, forms.BoundField]]:
        return list(zip(self.earlier, self, strict=True))

    @property
    def same(self) -> dict[Player, Player]:
        answers = {each: self.cleaned_data.get(f"is_{each.pk}") for each in self.earlier}
        return {each: self.arrivals[key] for each, key in answers.items() if key in self.arrivals}
