"""Signing up, in and out, and looking after the password and recovery code."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.players.identity import current_account, current_player
from games.players.models import User
from games.players.views import next_page
from gofish_site.accounts import authentication, forms, recovery, who_is_who

form_page = require_http_methods(["GET", "HEAD", "POST"])


def needs_account(
    view: Callable[[HttpRequest, User], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if user := current_account(request):
            return view(request, user)
        return redirect_to_login(request.path, reverse("login"))

    return guarded


@form_page
def sign_up(request: HttpRequest) -> HttpResponse:
    if current_account(request):
        return redirect("me")
    if (player := current_player(request)) and player.user_id:
        # They came here by a key, and a player is in one account at most.
        return redirect(_onward(request, "login"))
    form = forms.SignUpForm(request)
    if form.is_bound:
        code = recovery.code_for_form(request)
        if form.is_valid():
            try:
                authentication.sign_up(
                    request, form.account_name, form.cleaned_data["password1"], code
                )
                return _show_code(request, code)
            except IntegrityError:
                form.add_error("username", forms.TAKEN)
        if user := form.done_before(code):
            return _sign_in_with_code(request, user, code)
    return form.page("accounts/sign_up.html", joining=authentication.joining_an_account(request))


@form_page
def sign_in(request: HttpRequest) -> HttpResponse:
    form = forms.SignInForm(request)
    if form.is_valid() and form.user:
        is_new_here = current_account(request) != form.user
        authentication.sign_in(request, form.user)
        if is_new_here and not who_is_who.open_question(request) and form.user.players.count() > 1:
            return redirect(_onward(request, "players"))
        return welcome(request)
    return form.page("accounts/sign_in.html")


@form_page
def ask_who_is_who(request: HttpRequest) -> HttpResponse:
    if not (question := who_is_who.open_question(request)):
        return redirect(next_page(request, reverse("me")))
    form = forms.WhoIsWhoForm(request, question)
    if form.is_valid():
        for note in who_is_who.answer(request, form.same):
            messages.info(request, note)
        return welcome(request)
    is_a_pair = len(question.earlier) == len(question.arrivals) == 1
    template = "accounts/same_person.html" if is_a_pair else "accounts/who_is_who.html"
    return form.page(template, question=question)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    """Without an account it does nothing, as there would be no way back to the games."""
    if user := current_account(request):
        authentication.sign_out(request, user)
        messages.info(request, _("You have signed out. Your games are safe in your account."))
    return redirect("home")


@form_page
def recover(request: HttpRequest) -> HttpResponse:
    form = forms.RecoverForm(request)
    if form.is_bound:
        code, user = recovery.code_for_form(request), None
        if form.is_valid() and form.user:
            if authentication.reset_password(form.user, form.cleaned_data["password1"], code):
                user = form.user
            else:
                form.add_error(None, forms.WRONG_CODE)
        if user := user or form.done_before(code):
            messages.info(request, _("Your password is changed, and your old code is used up."))
            return _sign_in_with_code(request, user, code)
    return form.page("accounts/recover.html")


@form_page
@needs_account
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.ChangePasswordForm(request, user)
    if form.is_valid():
        authentication.change_password(request, user, form.cleaned_data["password1"])
        messages.info(request, _("Your password is changed. Other devices must sign in again."))
        return redirect("me")
    return form.page("accounts/change_password.html")


@form_page
@needs_account
def replace_code(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.ConfirmForm(request, user)
    if form.is_valid():
        code = recovery.random_code()
        User.objects.filter(pk=user.pk).update(recovery_hash=recovery.hash_of(code))
        return _show_code(request, code)
    return form.page("accounts/replace_code.html")


@require_GET
@needs_account
def recovery_code(request: HttpRequest, user: User) -> HttpResponse:
    context = {
        "code": recovery.handed_over(request, user),
        "username": user.username,
        "next": next_page(request, reverse("me")),
    }
    return recovery.forget(render(request, "accounts/recovery_code.html", context))


def welcome(request: HttpRequest) -> HttpResponse:
    """Where a sign-in or a key leads."""
    if who_is_who.open_question(request):
        return redirect(_onward(request, "who-is-who"))
    address = next_page(request, reverse("me"))
    if address == reverse("me"):
        messages.info(request, _("Welcome back! All your games are here."))
    return redirect(address)


def _sign_in_with_code(request: HttpRequest, user: User, code: str) -> HttpResponse:
    """The new code is shown before any question, which could be left unanswered."""
    authentication.sign_in(request, user)
    if not who_is_who.open_question(request):
        return _show_code(request, code)
    page = redirect(reverse("recovery-code", query={"next": _onward(request, "who-is-who")}))
    return recovery.hand_over(page, code)


def _show_code(request: HttpRequest, code: str) -> HttpResponse:
    return recovery.hand_over(redirect(_onward(request, "recovery-code")), code)


def _onward(request: HttpRequest, page: str) -> str:
    """The address of `page`, which takes this request's `next` along."""
    return reverse(page, query={"next": address} if (address := next_page(request, "")) else None)
