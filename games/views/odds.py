"""The public odds calculator."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from rest_framework.exceptions import Throttled

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.limits import MAX_LINE_LENGTH
from adjudicator.preview import Odds, described_odds
from games.views.common import chosen_edition, every_edition
from games.views.limits import allows, calculator

PATIENCE = 1.0  # seconds to wait for the calculator


class OddsForm(forms.Form):
    attackers = forms.CharField(max_length=MAX_LINE_LENGTH, help_text="Such as: 3 infantry, 1 artillery, 1 fighter")
    defenders = forms.CharField(max_length=MAX_LINE_LENGTH)
    bombarding = forms.CharField(label="Ships that bombard, if any", max_length=MAX_LINE_LENGTH, required=False)


class RuledOddsForm(OddsForm):
    """Under a rulebook, it matters who fights and where."""

    attackers = forms.CharField(
        max_length=MAX_LINE_LENGTH,
        help_text="Such as: 3 infantry, 1 ace fighter. For a power's own rules, start with its name and a colon.",
    )
    landing = forms.BooleanField(label="The land units come by sea", required=False)
    place = forms.CharField(label="Space, if it matters", max_length=MAX_LINE_LENGTH, required=False)


def odds_of(
    edition: Edition, attackers: str, defenders: str, bombarding: str = "", place: str = "", *, landing: bool = False
) -> tuple[Odds, bool]:
    """The odds, and whether the battle is on land. Raises Refusal or Throttled."""
    with calculator(PATIENCE) as is_free:
        if not is_free:
            raise Throttled(wait=5)
        return described_odds(edition, attackers, defenders, bombarding, place, landing=landing)


@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    edition, asked = chosen_edition(request), request.GET if "attackers" in request.GET else None
    form = (RuledOddsForm if edition.rulebook else OddsForm)(asked, label_suffix="")
    context: dict[str, object] = {"form": form, "edition": edition, "editions": every_edition()}
    fighting = (unit for unit in edition.units.values() if unit.attack or unit.defence or unit.flak or unit.ferries)
    context["units"] = sorted(fighting, key=lambda unit: unit.name) if edition.rulebook else edition.units.values()
    if form.is_valid():
        try:
            if not allows(request, "odds"):
                raise Throttled
            context["odds"], context["on_land"] = odds_of(edition, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        except Throttled:
            return render(request, "429.html", status=429)
    return render(request, "pages/odds.html", context)
