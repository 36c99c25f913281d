"""From a proposal to a game. Until they accept, people get the invitation and nothing else."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from adjudicator.names import Power
from games.founding import COMPUTER, Seating, start_game
from games.lobby import mailing
from games.lobby.models import Invitation, Proposal
from games.models import Game, new_token
from games.timing import Pace

Answer = Invitation.Answer


def propose(proposal: Proposal, players: Mapping[Power, Sequence[str]], moderator: str) -> None:
    """Store it, with one invitation for each address. The founder's own need no answer."""
    with transaction.atomic():
        proposal.save()
        for address in dict.fromkeys([*(each for team in players.values() for each in team), moderator]):
            proposal.invitations.create(
                address=address,
                powers=[power for power, team in players.items() if address in team],
                moderates=address == moderator,
            )
        for invitation in proposal.invitations.all():
            _offer(invitation)
    mailing.send(proposal.invitations.all())


def invite(invitation: Invitation) -> None:
    """Mail it again, with the same link."""
    same = Invitation.objects.filter(pk=invitation.pk)
    same.update(mailed_at=None)
    _offer(invitation)
    mailing.send(same)


def redirect_to(invitation: Invitation, address: str) -> None:
    """Give the place to someone else, or mail it again. The old link stops working."""
    unaccepted = Invitation.objects.filter(pk=invitation.pk).exclude(answer=Answer.ACCEPTED)
    with transaction.atomic():
        # Locked first, as in `respond`, or the two could wait for one another.
        Proposal.objects.select_for_update().filter(pk=invitation.proposal_id).first()
        if unaccepted.update(address=address, token=new_token(), answer=Answer.AWAITED, mailed_at=None, last_error=""):
            invitation.refresh_from_db()
            _offer(invitation)
    mailing.send(unaccepted)


def _offer(invitation: Invitation) -> None:
    if User.objects.owner_of(invitation.address) == invitation.proposal.founder:
        respond(invitation, Answer.ACCEPTED)
    else:
        Invitation.objects.filter(pk=invitation.pk).update(offered_at=timezone.now(), due_at=timezone.now())


@transaction.atomic
def respond(invitation: Invitation, answer: Answer) -> None:
    """The last acceptance starts the game. The lock lets it start only once."""
    proposal = Proposal.objects.select_for_update().filter(pk=invitation.proposal_id, game=None).first()
    if proposal is None:
        return
    proposal.invitations.filter(token=invitation.token).update(answer=answer)
    if not proposal.invitations.exclude(answer=Answer.ACCEPTED).exists():
        proposal.game = _start(proposal)
        proposal.save(update_fields=["game"])


def _start(proposal: Proposal) -> Game:
    start, invitations = proposal.start, list(proposal.invitations.all())
    powers: defaultdict[tuple[str, tuple[str, ...]], list[Power]] = defaultdict(list)
    for power, nation in start.edition.powers.items():
        team = dict.fromkeys(User.objects.at(each.address).email for each in invitations if power in each.powers)
        powers[nation.side, (COMPUTER,) if power in proposal.computer else tuple(team)].append(power)
    seats: list[Seating] = [(own, team) for (_, team), own in powers.items() if team]
    moderator = next(each.address for each in invitations if each.moderates)
    name, pace = _free_name(proposal.name), Pace(**proposal.pace)
    return start_game(name, start, moderator, seats, is_public=proposal.is_public, pace=pace)


def _free_name(wanted: str) -> str:
    """Another game may have taken the name while this one waited."""
    names = (wanted if number == 1 else f"{wanted[:35]}-{number}" for number in count(1))
    return next(name for name in names if not Game.objects.filter(name__iexact=name).exists())


def invitations_to(user: User) -> QuerySet[Invitation]:
    """Those at any of their addresses, for others' games that have yet to begin."""
    verified = User.objects.filter(pk=user.pk, emailaddress__verified=True).values("emailaddress__email")
    theirs = Invitation.objects.filter(Q(address=user.email) | Q(address__in=verified), proposal__game=None)
    return theirs.exclude(answer=Answer.DECLINED).exclude(proposal__founder=user).select_related("proposal")
