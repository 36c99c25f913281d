"""Erasing a person. Their seats, orders and dice stay under a nameless account, so every record still verifies."""

import re
import secrets
import shutil
from textwrap import indent
from typing import Any

from django.apps import apps
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import models, transaction
from django.db.models import Q, Value
from django.db.models.functions import Replace

from accounts.models import User, canonical
from adjudicator.errors import Unusable
from adjudicator.wording import quoted
from games import letters
from games.lobby.models import Invitation, SavedDraft
from games.mail.folder import NOBODY, folder_of
from games.models import Appeal, Bounce, Game, IncomingMail, OutgoingMail, Press, Ruling, Seat, Submission
from games.models.game import COMPUTER_ADDRESS

ERASED = "(erased)"


@transaction.atomic
def erase(address: str) -> list[Game]:
    """Gives the running games that now lack someone. Raises Unusable."""
    try:
        validate_email(canonical(address))
    except ValidationError:
        raise Unusable(f"{quoted(address)} is not a mail address.") from None
    person = User.objects.owner_of(address)
    if person is None:  # who may have been invited, or have written to us
        if not _forget([canonical(address)], _nobody()):
            raise Unusable(f"Nothing is stored about {quoted(address)}.")
        return []
    if person.email == COMPUTER_ADDRESS:
        raise Unusable("That is the computer's address, not a person's.")
    seats = Seat.with_chairs.filter(Q(player=person) | Q(teammates=person))
    sent = Submission.objects.filter(Q(author=person) | Q(author=None, seat__player=person, by_default=False))
    _blank_words(sent)
    _unsign(Ruling.objects.filter(submission__in=sent))
    proved = apps.get_model("account", "EmailAddress").objects.filter(user=person)
    addresses = [person.email, *proved.filter(verified=True).values_list("email", flat=True)]
    for belongings in (proved, person.tokens.all(), SavedDraft.objects.filter(author=person)):
        belongings.delete()
    for session in Session.objects.iterator():
        if session.get_decoded().get(SESSION_KEY) == str(person.pk):
            session.delete()
    nameless = User(pk=person.pk, email=_nobody(), joined_at=person.joined_at)
    nameless.set_unusable_password()
    nameless.save()
    _forget(addresses, nameless.email)

    running = Game.objects.filter(Q(pk__in=seats.values("game")) | Q(moderator=person), ended_at=None)
    for seat in seats.filter(game__ended_at=None).exclude(game__moderator=person).distinct():
        news = f"The personal data of someone who sat for {seat} in {seat.game} has been erased. They get no more mail."
        letters.tell_moderator(seat.game, "A player has left", news)
    return list(running)


def _nobody() -> str:
    return f"erased-{secrets.token_hex(6)}{NOBODY}"


def _blank_words(submissions: models.QuerySet[Submission]) -> None:
    """What they typed. The orders that were read from it are stored with each play."""
    if submissions.filter(status=Submission.Status.PENDING).exists():
        raise Unusable("Some of this person's orders are waiting to be judged. Try again once they have been.")
    for kind in (Press, Appeal):
        messages = kind.objects.filter(submission__in=submissions)
        for game, text in messages.values_list("game", "text"):
            quotation = indent(text, "> ", lambda _: True)
            copies = OutgoingMail.objects.filter(game=game, body__contains=quotation)
            copies.update(body=Replace("body", Value(f"\n{quotation}\n"), Value(f"\n> {ERASED}\n")))
        messages.update(text=ERASED)
    OutgoingMail.objects.filter(answers__in=submissions, due_at=None).update(body=ERASED)
    # A blank draft must not be played by a teammate's "play draft".
    submissions.filter(status=Submission.Status.DRAFT).update(status=Submission.Status.EMPTY)
    submissions.update(text="", answer="", message_id="", doubt="", refused=None)


def _unsign(rulings: models.QuerySet[Ruling]) -> None:
    """A ruling is signed "NAME, the moderator". The reports that may show it are drawn again."""
    for ruling in rulings:
        signature, role = ruling.author, ruling.author.rpartition(", ")[2]
        if signature != role:
            ruling.author = ruling.entry["author"] = role
            ruling.save(update_fields=["author", "entry"])
            ruling.game.reports.update(pdf=None)
            ruling.game.mails.update(body=Replace("body", Value(signature), Value(role)))


def _forget(addresses: list[str], substitute: str) -> int:
    """Gives the number of rows that held any of them."""
    written = rf"(?<![\w.+-])(?:{'|'.join(map(re.escape, addresses))})(?![\w-]|\.\w)"
    in_text, in_mail = re.compile(written, re.IGNORECASE), re.compile(written.encode(), re.IGNORECASE)
    mails = IncomingMail.objects.values_list("pk", "sender", "raw").iterator(100)
    theirs = [pk for pk, sender, raw in mails if in_text.search(sender) or in_mail.search(raw)]
    count = sum(IncomingMail.objects.filter(pk=pk).delete()[0] for pk in theirs)
    count += OutgoingMail.objects.filter(recipient__in=addresses).delete()[0]
    count += Bounce.objects.filter(address__in=addresses).delete()[0]
    invitations = Invitation.objects.filter(address__in=addresses, proposal__game=None)
    invitations.update(answer=Invitation.Answer.DECLINED)
    for address in addresses:
        shutil.rmtree(folder_of(address), ignore_errors=True)
    return count + sum(_rewrite(model, addresses, in_text, substitute) for model in apps.get_models())


def _rewrite(model: type[models.Model], addresses: list[str], pattern: re.Pattern[str], substitute: str) -> int:
    """Wherever else an address stands, as in the opening mail that lists the seats."""
    count, rows = 0, model._base_manager
    for field in model._meta.fields:
        if isinstance(field, models.CharField | models.TextField | models.JSONField):
            holds_one = Q(*((f"{field.name}__icontains", address) for address in addresses), _connector=Q.OR)
            for pk, value in rows.filter(holds_one).values_list("pk", field.name):
                rewritten = _without(value, pattern, substitute)
                count += rewritten != value and rows.filter(pk=pk).update(**{field.name: rewritten})
    return count


def _without(value: Any, pattern: re.Pattern[str], substitute: str) -> Any:
    if isinstance(value, dict):
        return {key: _without(each, pattern, substitute) for key, each in value.items()}
    if isinstance(value, list):
        return [_without(each, pattern, substitute) for each in value]
    return pattern.sub(substitute, value) if isinstance(value, str) else value
