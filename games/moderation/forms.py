from typing import Any

from django import forms

from adjudicator.edition import Edition
from adjudicator.limits import MAX_LINE_LENGTH, MAX_ORDER_BYTES
from adjudicator.moderation.reader import MAX_REASON


class RulingForm(forms.Form):
    commands = forms.CharField(
        max_length=MAX_ORDER_BYTES // 2,
        widget=forms.Textarea({"rows": 4, "class": "orders", "autocapitalize": "off", "spellcheck": "false"}),
    )
    reason = forms.CharField(
        max_length=MAX_REASON,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="Every seat is mailed it, and it stays in the game's record.",
    )

    @property
    def text(self) -> str:
        """The reason goes last, so that lines are numbered as they were typed."""
        return f"{self.cleaned_data['commands']}\nreason: {' '.join(self.cleaned_data['reason'].split())}\n"


class SpaceForm(forms.Form):
    """Writes the command for an edit of one space."""

    space = forms.ChoiceField()
    change = forms.ChoiceField(
        choices=[("add", "Add units"), ("remove", "Remove units"), ("control", "Give control")],
    )
    power = forms.ChoiceField()
    units = forms.CharField(max_length=MAX_LINE_LENGTH, required=False, help_text="Such as: 2 infantry, 1 tank")

    def __init__(self, data: Any, edition: Edition) -> None:
        super().__init__(data)
        for name, choices in (("space", sorted(edition.board.places)), ("power", list(edition.powers))):
            self.fields[name].choices = [(each, each) for each in choices]  # type: ignore[attr-defined]

    @property
    def command(self) -> str:
        wording = {
            "add": "add {units} for {power} to {space}",
            "remove": "remove {units} for {power} from {space}",
            "control": "set control {space} to {power}",
        }
        return wording[self.cleaned_data["change"]].format(**self.cleaned_data)
