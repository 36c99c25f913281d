from textwrap import shorten

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from accounts.models import canonical
from accounts.views import shows_a_form, signed_in
from adjudicator.editions import edition_named
from games.access import visible_games
from games.lobby import proposals
from games.lobby.forms import AddressForm, ProposalForm
from games.lobby.models import Invitation, Proposal
from games.models import Game
from games.timing import pace_of
from games.views.common import chosen_edition, every_edition, posted
from games.views.limits import allows

_TOO_MANY = "You have sent as many invitations as one day allows."
_WARNINGS_SHOWN, _LONGEST_WARNING = 5, 280


@shows_a_form
@login_required
def new_game(request: HttpRequest) -> HttpResponse:
    form = ProposalForm(posted(request), chosen_edition(request), signed_in(request), request.FILES)
    if form.is_valid():
        moderator = canonical(form.cleaned_data["moderator"])
        invited = {moderator}.union(*form.players.values())
        if all(allows(request, "invitations") for _ in invited):
            proposal = form.proposal
            proposals.propose(proposal, form.players, moderator)
            for warning in _abridged(form.warnings):
                messages.warning(request, warning)
            return redirect("proposal", proposal.pk)
        form.add_error(None, _TOO_MANY)
    return render(request, "lobby/new.html", {"form": form, "editions": every_edition()})


def _abridged(warnings: list[str]) -> list[str]:
    shown = [shorten(each, _LONGEST_WARNING, placeholder=" \u2026") for each in warnings[:_WARNINGS_SHOWN]]
    return shown if shown == warnings else [*shown, '"adjudicator check" gives all the warnings in full.']


@shows_a_form
@login_required
def proposal(request: HttpRequest, number: int) -> HttpResponse:
    """The founder's page, which alone shows the addresses."""
    own = get_object_or_404(signed_in(request).proposals, pk=number)
    if own.game:
        return redirect("game", own.game.name) if _may_see(request, own) else redirect("home")
    if request.method != "POST":
        return render(request, "lobby/proposal.html", _terms(own))
    form = AddressForm(request.POST)
    if "withdraw" in request.POST:
        Proposal.objects.filter(pk=own.pk, game=None).delete()
        return redirect("home")
    if not form.is_valid():
        messages.error(request, "That is not a mail address.")
    elif not allows(request, "invitations"):
        messages.error(request, _TOO_MANY)
    else:
        place = get_object_or_404(own.invitations, pk=form.cleaned_data["invitation"])
        proposals.redirect_to(place, canonical(form.cleaned_data["address"]))
    return redirect("proposal", own.pk)


@shows_a_form
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Needs no sign-in, so that someone who plays only by mail can accept."""
    own = get_object_or_404(Invitation, token=token)
    if request.POST.get("answer") in (Invitation.Answer.ACCEPTED, Invitation.Answer.DECLINED):
        proposals.respond(own, Invitation.Answer(request.POST["answer"]))
        return redirect("invitation", token)
    context = {"invitation": own, "may_see": _may_see(request, own.proposal)}
    return render(request, "lobby/invitation.html", _terms(own.proposal) | context)


def _may_see(request: HttpRequest, proposal: Proposal) -> bool:
    return visible_games(request).filter(proposal=proposal).exists()


def _terms(proposal: Proposal) -> dict[str, object]:
    return {"proposal": proposal, "edition": edition_named(proposal.edition), "pace": pace_of(Game(**proposal.pace))}
