"""Mailing invitations. Each is tried while its founder waits, and then by the workers until it has gone."""

import smtplib
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts import post
from adjudicator.editions import edition_named
from games.lobby.models import Invitation
from games.mail.outbox import PATIENCE
from games.mail.smtp import is_refused_for_good

RETRY = timedelta(minutes=5)  # also after which a process that was sending one is taken to have died


def unmailed() -> QuerySet[Invitation]:
    return Invitation.objects.filter(mailed_at=None, answer=Invitation.Answer.AWAITED)


def due() -> QuerySet[Invitation]:
    return unmailed().filter(due_at__lte=timezone.now())


def stuck() -> QuerySet[Invitation]:
    """Those that wait on a fault of ours, not on their address."""
    return unmailed().exclude(due_at=None).exclude(last_error__startswith=smtplib.SMTPRecipientsRefused.__name__)


def send(invitations: QuerySet[Invitation]) -> None:
    """Those of them that are due. Any number of processes may run this at once."""
    # In no fixed order, so that one on which the server always fails does not keep the others back.
    for invitation in (invitations & due()).select_related("proposal__founder").order_by("?"):
        offer = Invitation.objects.filter(token=invitation.token)  # nothing, once the place is offered anew
        if not (offer & due()).update(due_at=timezone.now() + RETRY):
            continue
        error = _hand_over(invitation)
        if error is None:
            offer.update(mailed_at=timezone.now(), due_at=None, last_error="")
            continue
        problem = f"{type(error).__name__}: {error}"
        offer.update(last_error=problem)
        if _is_final(error) or timezone.now() - invitation.offered_at > PATIENCE:
            offer.update(due_at=None)
        if not isinstance(error, smtplib.SMTPRecipientsRefused | ValueError):
            # The server is at fault, and if it hangs, each of the rest would cost as long a wait.
            (invitations & unmailed()).exclude(due_at=None).update(due_at=timezone.now() + RETRY, last_error=problem)
            return


def _hand_over(invitation: Invitation) -> Exception | None:
    proposal = invitation.proposal
    context = {"invitation": invitation, "proposal": proposal, "edition": edition_named(proposal.edition)}
    subject = f"[{proposal.name}] You are invited to a game"
    return post.failure_to_send(invitation.address, subject, "lobby/invitation.txt", context)


def _is_final(error: Exception) -> bool:
    return is_refused_for_good(error) or isinstance(error, ValueError)
