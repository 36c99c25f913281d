from functools import cache
from zoneinfo import available_timezones

from django import forms

from accounts.models import User


@cache
def _zones() -> list[tuple[str, str]]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return [(name, name.replace("_", " ")) for name in ("UTC", *names)]


class SignInForm(forms.Form):
    address = forms.EmailField(
        label="Your mail address", max_length=254, widget=forms.EmailInput({"autocomplete": "email"})
    )


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]  # generic only in the stubs
    time_zone = forms.ChoiceField(choices=_zones, help_text="Deadlines are shown in it.")

    class Meta:
        model = User
        fields = ["name", "time_zone"]
        help_texts = {"name": "Shown beside your powers. Your addresses are never shown."}


class TokenForm(forms.Form):
    purpose = forms.CharField(label="What the token is for", max_length=60)
