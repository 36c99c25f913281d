"""Forms that write one of the referee's commands. The referee judges it as it would a mail."""

from typing import Any

from django import forms

from adjudicator.edition import Edition
from adjudicator.limits import MAX_ORDER_BYTES
from games.models import Seat
from games.press import ALLIES, EVERYONE
from games.views.sending import press_text

LONGEST_MESSAGE = 10_000

# The ready-made choices for each clause that an edition may have.
_CLAUSES = {
    "submerge": ("Submarines", ["submerge", "submerge after round 1", "never submerge"]),
    "withdraw": ("Submarines", ["withdraw", "never withdraw"]),
    "intercept": ("Against a raid", ["intercept", "never intercept"]),
    "guests": ("Allies on your ships", ["refuse guests", "accept guests"]),
    "ask": ("Stop the turn and ask me", ["ask", "ask once", "never ask"]),
}
_LOSSES = ("Lose first", "Then", "And then")


class CommandForm(forms.Form):
    def __init__(self, data: Any, edition: Edition, seat: Seat) -> None:
        super().__init__(data, label_suffix="")
        self.edition, self.seat = edition, seat
        self.prepare()

    def prepare(self) -> None:
        """Add the fields that depend on the edition."""

    def choose(self, name: str, label: str, choices: list[str], blank: str | None = "no change") -> None:
        offered = [*([("", blank)] if blank else []), *((choice, choice) for choice in choices)]
        self.fields[name] = forms.ChoiceField(label=label, choices=offered, required=not blank)

    @property
    def command(self) -> str:
        raise NotImplementedError


class StandingForm(CommandForm):
    def prepare(self) -> None:
        edition = self.edition
        spaces = [str(space) for space, place in edition.board.places.items() if not place.impassable]
        self.choose("space", "Defending", ["anywhere", *spaces], blank=None)
        units = [str(kind) for kind, unit in edition.units.items() if unit.domain != "structure"]
        for place, label in enumerate(_LOSSES):
            self.choose(f"lose{place}", label, units, blank="as usual" if place else "no change")
        for clause, (label, choices) in _CLAUSES.items():
            if clause in edition.procedure.clauses:
                self.choose(clause, label, choices)

    def _clauses(self) -> list[str]:
        given = self.cleaned_data
        losses = ", ".join(dict.fromkeys(filter(None, (given.get(f"lose{place}") for place in range(len(_LOSSES))))))
        return list(filter(None, [losses and f"lose {losses}", *map(given.get, _CLAUSES)]))

    def clean(self) -> None:
        if not self._clauses():
            raise forms.ValidationError("Choose at least one thing to change.")

    @property
    def command(self) -> str:
        return f"defending {self.cleaned_data['space']}: {'; '.join(self._clauses())}"


class TypedForm(CommandForm):
    text = forms.CharField(
        label="Standing orders", max_length=MAX_ORDER_BYTES, widget=forms.Textarea({"rows": 4, "class": "orders"})
    )

    @property
    def command(self) -> str:
        return str(self.cleaned_data["text"])


class PressForm(CommandForm):
    def prepare(self) -> None:
        others = [str(power) for power in self.edition.powers if power not in self.seat.powers]
        self.choose("to", "To", [EVERYONE, ALLIES, *others], blank=None)
        self.fields["message"] = forms.CharField(max_length=LONGEST_MESSAGE, widget=forms.Textarea({"rows": 4}))

    @property
    def command(self) -> str:
        return press_text(self.cleaned_data["to"], self.cleaned_data["message"])


class AwayForm(CommandForm):
    until = forms.DateField(label="Away until", widget=forms.DateInput({"type": "date"}))

    @property
    def command(self) -> str:
        return f"away until {self.cleaned_data['until'].isoformat()}"


class AppealForm(CommandForm):
    grounds = forms.CharField(label="What went wrong", max_length=LONGEST_MESSAGE, widget=forms.Textarea({"rows": 4}))

    @property
    def command(self) -> str:
        return f"appeal:\n{self.cleaned_data['grounds']}"


class WordForm(CommandForm):
    """A button for a command that has no more to it."""

    word = forms.ChoiceField(choices=[(word, word) for word in ("back", "resign", "confirm resign")])

    @property
    def command(self) -> str:
        return str(self.cleaned_data["word"])
