"""What a submission comes to, before any of it is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field

from adjudicator.judge import Ruling
from adjudicator.names import Power
from adjudicator.orders.plans import Plans
from games.models import Submission


@dataclass(frozen=True)
class Finding:
    status: Submission.Status
    answer: str  # for the author alone
    standing: Plans | None = None  # the seat's standing orders, if they change
    ruling: Ruling | None = None  # if it is accepted
    frozen: dict[Power, Plans] = field(default_factory=dict)  # the standing orders that it was judged under
    deeds: tuple[Callable[[], None], ...] = ()  # what its commands do, in the transaction that stores it
    refused: list[dict[str, object]] | None = None  # see Submission.refused
