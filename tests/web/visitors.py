"""Using the site as a person does."""

import re

from django.core import mail
from django.test import Client
from lxml import html

from accounts.models import Token, User


def signed_in(address, **options):
    client = Client(**options)
    client.force_login(User.objects.at(address))
    return client


def with_token(address):
    return Client(headers={"Authorization": f"Bearer {Token.objects.issue(User.objects.at(address), 'tests')}"})


def link_mailed_to(address):
    """The path of the link in their newest mail."""
    newest = [message for message in mail.outbox if address in message.to][-1]
    return re.search(r"^http://[^/]+(/\S+)$", newest.body, re.MULTILINE)[1]


def words(response):
    return " ".join(html.fromstring(response.text).find(".//main").text_content().split())


def form_data(response, button, **changes):
    """What a browser would send for the button with this text or label."""
    buttons = html.fromstring(response.text).iter("button")
    pressed = next(b for b in buttons if (b.get("aria-label") or " ".join(b.text_content().split())).startswith(button))
    assert pressed.get("disabled") is None
    form = next(pressed.iterancestors("form"))
    fields = {name: value.removeprefix("\n") for name, value in form.form_values()}
    own = {pressed.get("name"): pressed.get("value", "")} if pressed.get("name") else {}
    here = f"{response.request['PATH_INFO']}?{response.request.get('QUERY_STRING', '')}"
    return form.get("action") or here, fields | changes | own


def press(response, button, **changes):
    return response.client.post(*form_data(response, button, **changes), follow=True)


def answered(club, response):
    """The page of a submission, once the worker has judged it."""
    club.work()
    return response.client.get(response.request["PATH_INFO"])
