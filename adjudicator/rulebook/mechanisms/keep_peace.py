"""Wars that a power may not start."""

from adjudicator.errors import Refusal
from adjudicator.names import Power, Space
from adjudicator.rulebook.force import first
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.turn import Turn


class KeepPeace(Mechanism, frozen=True, eq=False, kw_only=True):
    """The subject may not declare war on the other power or, with `where`, invade a neutral there."""

    does = "keep-peace"

    because: str  # a sentence, for the refusal


def why_no_war(turn: Turn, other: Power | None = None, neutral: Space | None = None) -> str | None:
    """For the power to play."""
    found = first(turn, KeepPeace, other=other, space=neutral)
    return found and f"{found[1].rule.name}: {found[0].because}"


def check_may_attack(turn: Turn, other: Power | None = None, neutral: Space | None = None) -> None:
    if reason := why_no_war(turn, other, neutral):
        turn.object(Refusal(reason))
