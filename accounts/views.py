from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import links, post
from accounts.adapter import admit
from accounts.forms import ProfileForm, SignInForm, TokenForm
from accounts.models import Token, User, canonical

MOST_TOKENS = 20

shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


def signed_in(request: HttpRequest) -> User:
    """The user of a view that is behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user


def _destination(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    return wanted if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None) else ""


@shows_a_form
def sign_in(request: HttpRequest) -> HttpResponse:
    """Answers alike whether or not the address is known."""
    form, status = SignInForm(request.POST if request.method == "POST" else None), 200
    if form.is_valid():
        address = canonical(form.cleaned_data["address"])
        link = links.sign_in_link(address, _destination(request))
        if not ratelimit.consume(request, action="request_login_code", key=address):
            form.add_error(None, "Too many links have been asked for. Use the last one, or try again later.")
            status = 429
        elif post.send(address, "Sign in to Adjudicator", "account/email/sign_in.txt", {"link": link}):
            return render(request, "account/link_sent.html", {"address": address})
        else:
            form.add_error(None, "The mail could not be sent. Check the address, or try again later.")
    return render(request, "account/sign_in.html", {"form": form}, status=status)


@shows_a_form
@never_cache
def follow_link(request: HttpRequest, encoded: str, token: str) -> HttpResponse:
    """Only a POST uses the link up, since mail filters fetch every link that they see."""
    address = links.proved_address(encoded, token)
    if address and request.method == "POST":
        admit(request, address)
        return redirect(_destination(request) or "home")
    return render(request, "account/link.html", {"address": address}, status=200 if address else 404)


@shows_a_form
@login_required
def profile(request: HttpRequest) -> HttpResponse:
    form = ProfileForm(request.POST if request.method == "POST" else None, instance=signed_in(request))
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("profile")
    return render(request, "account/profile.html", {"form": form})


@shows_a_form
@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    user, secret = signed_in(request), None
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and user.tokens.count() >= MOST_TOKENS:
        form.add_error(None, f"An account may have {MOST_TOKENS} tokens. Revoke one first.")
    if form.is_valid():
        secret, form = Token.objects.issue(user, form.cleaned_data["purpose"]), TokenForm()
    return render(request, "account/tokens.html", {"form": form, "tokens": user.tokens.all(), "secret": secret})


@require_POST
@login_required
def revoke(request: HttpRequest, number: int) -> HttpResponse:
    token = get_object_or_404(signed_in(request).tokens, pk=number)
    token.delete()
    messages.success(request, f'The token "{token}" is revoked.')
    return redirect("tokens")
