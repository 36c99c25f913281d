import re
from dataclasses import asdict
from typing import Any

from django import forms

from accounts.models import User, canonical
from adjudicator.boards.club import File, as_played
from adjudicator.edition import Edition
from adjudicator.errors import Unusable
from adjudicator.limits import MAX_BOARD_BYTES
from adjudicator.names import NEUTRAL, Power
from adjudicator.report.holdings import has_left
from adjudicator.wording import quoted, series
from games.founding import COMPUTER, LARGEST_TEAM, is_computer, needing_seats
from games.lobby.models import Proposal
from games.models import Game
from games.timing import MOST_AWAY_DAYS, MOST_HOURS, Pace


class TeamField(forms.CharField):
    widget = forms.TextInput({"inputmode": "email", "autocapitalize": "none", "spellcheck": "false"})

    def clean(self, value: Any) -> list[str]:
        if is_computer(text := super().clean(value)):
            return [COMPUTER]
        team = list(dict.fromkeys(map(canonical, re.findall(r"[^,;\s]+", text))))
        if COMPUTER in team:
            raise forms.ValidationError("The computer plays a seat alone, and not in a team.")
        if len(team) > LARGEST_TEAM:
            raise forms.ValidationError(f"A team has up to {LARGEST_TEAM} players.")
        for address in team:
            try:
                forms.EmailField(max_length=254).clean(address)
            except forms.ValidationError:
                raise forms.ValidationError(f"{quoted(address)} is not a mail address.") from None
        return team


class ClubFileField(forms.FileField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def clean(self, data: Any, initial: Any = None) -> File | None:
        upload = super().clean(data, initial)
        try:
            return File(upload.name, upload.read(MAX_BOARD_BYTES + 1)) if upload else None
        except Unusable as error:
            raise forms.ValidationError(str(error)) from None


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
    board = ClubFileField(label="Your own board", help_text="TOML, a spreadsheet saved as CSV, or TripleA's XML.")
    house_rules = ClubFileField(label="House rules", help_text="TOML.")

    def __init__(self, data: Any, edition: Edition, founder: User, files: Any = None) -> None:
        initial = asdict(Pace()) | {"moderator": founder.email, f"side-{edition.sides[0]}": founder.email}
        super().__init__(data, files or None, initial=initial, label_suffix="")
        self.edition, self.founder = edition, founder
        self.warnings: list[str] = []  # about the files
        self.absent: set[Power] = set()  # from the club's board
        for side in (*edition.sides, NEUTRAL):
            if powers := series(power for power, nation in edition.powers.items() if nation.side == side):
                powers += ". Without an address, each goes to the side that wins it over." if side == NEUTRAL else ""
                self.fields[f"side-{side}"] = TeamField(label=side, help_text=powers, required=False)
        for power in edition.powers:
            self.fields[f"power-{power}"] = TeamField(label=power, required=False)
        for power, nation in edition.powers.items():
            if nation.side != NEUTRAL:
                self.fields[f"bid-{power}"] = forms.IntegerField(
                    label=power, min_value=0, max_value=999, required=False
                )
        for option, choices in edition.all_options.items():
            worded = [(choice, {"true": "yes", "false": "no"}.get(choice, choice)) for choice in choices]
            self.fields[f"option-{option}"] = forms.ChoiceField(
                label=option.replace("-", " ").capitalize(), choices=worded, required=option in edition.options
            )
        for name, field in self.fields.items():
            field.widget.attrs["id"] = "id_" + name.replace(" ", "-")

    @property
    def groups(self) -> dict[str, list[forms.BoundField]]:
        kinds = ("side", "power", "bid", "option")
        groups = {kind: [field for field in self if field.name.startswith(f"{kind}-")] for kind in kinds}
        return groups | {"clock": [self[name] for name in asdict(Pace())]}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if Game.objects.filter(name__iexact=name).exists():
            raise forms.ValidationError(f"There is already a game called {quoted(name)}.")
        return name

    def clean(self) -> None:
        board, house_rules = map(self.cleaned_data.get, ("board", "house_rules"))
        try:
            self.edition = as_played(self.edition, board, house_rules, self.warnings.append)
            if self.errors:
                return
            start = self.proposal.start  # now, so that the last acceptance cannot fail
        except Unusable as error:
            raise forms.ValidationError(str(error).splitlines()) from None
        self.absent = {power for power in self.edition.powers if has_left(start, power)}
        if idle := [
            power for power in self.edition.powers if power in self.absent and self.cleaned_data[f"power-{power}"]
        ]:
            raise forms.ValidationError(f"This board has nothing for {series(idle)}, so name no player.")
        if missing := [power for power in needing_seats(start) if power not in self._teams]:
            raise forms.ValidationError(f"Nobody is named to play {series(missing)}.")
        if not self.players:
            raise forms.ValidationError("A game needs a person in one seat.")

    @property
    def players(self) -> dict[Power, list[str]]:
        """Those who are to be invited."""
        return {power: team for power, team in self._teams.items() if not is_computer(team)}

    @property
    def _teams(self) -> dict[Power, list[str]]:
        given, powers = self.cleaned_data, self.edition.powers
        teams = {power: given[f"power-{power}"] or given.get(f"side-{its.side}") for power, its in powers.items()}
        # A neutral power that nobody is named for goes to the side that wins it over.
        return {power: team for power, team in teams.items() if team and power not in self.absent}

    @property
    def proposal(self) -> Proposal:
        given = self.cleaned_data
        return Proposal(
            name=given["name"],
            founder=self.founder,
            edition=self.edition.name,
            options={name: choice for name in self.edition.all_options if (choice := given[f"option-{name}"])},
            custom=dict(self.edition.custom) or None,
            bids={power: bid for power in self.edition.powers if (bid := given.get(f"bid-{power}"))},
            computer=[power for power, team in self._teams.items() if is_computer(team)],
            pace={name: given[name] for name in asdict(Pace())},
            is_public=given["is_public"],
        )


class AddressForm(forms.Form):
    invitation = forms.IntegerField()
    address = forms.EmailField(max_length=254)
