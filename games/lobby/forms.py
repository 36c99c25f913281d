import re
from dataclasses import asdict
from typing import Any

from django import forms

from accounts.models import User, canonical
from adjudicator.edition import Edition
from adjudicator.names import Power
from adjudicator.wording import quoted, series
from games.founding import LARGEST_TEAM
from games.lobby.models import Proposal
from games.models import Game
from games.timing import MOST_AWAY_DAYS, MOST_HOURS, Pace


class TeamField(forms.CharField):
    widget = forms.EmailInput({"multiple": True})

    def clean(self, value: Any) -> list[str]:
        team = list(dict.fromkeys(map(canonical, re.findall(r"[^,;\s]+", super().clean(value)))))
        if len(team) > LARGEST_TEAM:
            raise forms.ValidationError(f"A team has up to {LARGEST_TEAM} players.")
        for address in team:
            try:
                forms.EmailField(max_length=254).clean(address)
            except forms.ValidationError:
                raise forms.ValidationError(f"{quoted(address)} is not a mail address.") from None
        return team


class ProposalForm(forms.Form):
    """Its seats and options are those of the edition."""

    name = forms.RegexField(
        r"^[A-Za-z0-9][A-Za-z0-9_-]*\Z",
        max_length=40,
        strip=True,
        label="Name of the game",
        error_messages={"invalid": "A game's name is letters, digits, hyphens and underscores."},
    )
    is_public = forms.TypedChoiceField(
        label="Who can watch",
        choices=[("public", "Anyone"), ("private", "Only its players and moderator")],
        coerce=lambda choice: choice == "public",
    )
    moderator = forms.EmailField(max_length=254, help_text="Settles disputes, and sees nobody's secret orders.")
    deadline_hours = forms.IntegerField(
        label="Hours for a turn", min_value=0, max_value=MOST_HOURS, help_text="0 for no deadlines."
    )
    grace_hours = forms.IntegerField(label="Hours of grace", min_value=0, max_value=MOST_HOURS)
    when_late = forms.ChoiceField(label="After that", choices=Game.WhenLate.choices)
    away_days = forms.IntegerField(label="Days away in a half year", min_value=0, max_value=MOST_AWAY_DAYS)

    def __init__(self, data: Any, edition: Edition, founder: User) -> None:
        initial = asdict(Pace()) | {"moderator": founder.email, f"side-{edition.sides[0]}": founder.email}
        super().__init__(data, initial=initial, label_suffix="")
        self.edition, self.founder = edition, founder
        for side in edition.sides:
            powers = series(power for power, nation in edition.powers.items() if nation.side == side)
            self.fields[f"side-{side}"] = TeamField(label=side, help_text=powers, required=False)
        for power in edition.powers:
            self.fields[f"power-{power}"] = TeamField(label=power, required=False)
        for option, choices in edition.all_options.items():
            worded = [(choice, {"true": "yes", "false": "no"}.get(choice, choice)) for choice in choices]
            self.fields[f"option-{option}"] = forms.ChoiceField(
                label=option.replace("-", " ").capitalize(), choices=worded, required=option in edition.options
            )
        for name, field in self.fields.items():
            field.widget.attrs["id"] = "id_" + name.replace(" ", "-")

    @property
    def groups(self) -> dict[str, list[forms.BoundField]]:
        groups = {
            kind: [field for field in self if field.name.startswith(f"{kind}-")] for kind in ("side", "power", "option")
        }
        return groups | {"clock": [self[name] for name in asdict(Pace())]}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if Game.objects.filter(name__iexact=name).exists():
            raise forms.ValidationError(f"There is already a game called {quoted(name)}.")
        return name

    def clean(self) -> None:
        if not self.errors and (missing := [power for power, team in self.players.items() if not team]):
            raise forms.ValidationError(f"Nobody is named to play {series(missing)}.")

    @property
    def players(self) -> dict[Power, list[str]]:
        given, powers = self.cleaned_data, self.edition.powers
        return {power: given[f"power-{power}"] or given[f"side-{nation.side}"] for power, nation in powers.items()}

    @property
    def proposal(self) -> Proposal:
        given = self.cleaned_data
        return Proposal(
            name=given["name"],
            founder=self.founder,
            edition=self.edition.name,
            options={name: choice for name in self.edition.all_options if (choice := given[f"option-{name}"])},
            pace={name: given[name] for name in asdict(Pace())},
            is_public=given["is_public"],
        )


class AddressForm(forms.Form):
    invitation = forms.IntegerField()
    address = forms.EmailField(max_length=254)
