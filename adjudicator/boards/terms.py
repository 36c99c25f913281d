"""Whether each side can win with a club's board and rules, and has yet to."""

from msgspec.structs import replace

from adjudicator.boards.findings import Findings
from adjudicator.edition import Edition
from adjudicator.names import Power
from adjudicator.opening import opening
from adjudicator.position import Position
from adjudicator.rulebook.mechanisms.victory import Victory
from adjudicator.rulebook.victory import VICTORY, is_met
from adjudicator.rules import Rules
from adjudicator.turn import Turn

_ADVICE = 'The board or a house rule can state other terms, with "victory".'


def check_terms(edition: Edition, findings: Findings) -> None:
    """The edition's own rules are asked, with the default options."""
    start = replace(opening(edition), agenda=())
    playing = [*filter(Rules(start).in_the_war, edition.powers)]
    for side, conqueror in {start.side(power): power for power in playing}.items():
        conquest = _all_taken_by(conqueror, start)
        if not _wins(side, conquest):
            told = f"The {side} cannot win, even with every territory"
            findings.warn(None, f"{told}: {_standing(side, conquest) or 'there are no terms for them.'} {_ADVICE}")
        elif _wins(side, start):
            findings.warn(None, f"The {side} meet their terms at the start: {_standing(side, start)} {_ADVICE}")


def _all_taken_by(power: Power, start: Position) -> Position:
    places = start.edition.board.places.items()
    return replace(start, control={space: power for space, place in places if place.admits("land")})


def _wins(side: str, position: Position) -> bool:
    edition = position.edition
    if edition.rulebook and (entries := edition.rulebook.entries.get(Victory)):
        turn = Turn.rehearsing(position)
        goals = (goal for _, goal, _ in entries if isinstance(goal, Victory) and goal.side == side)
        return any(is_met(turn, goal) for goal in goals)  # whenever they may come into force
    phase = next(phase for phase in (edition.plain or edition).procedure.phases if phase.name == VICTORY.name)
    playing = filter(Rules(position).in_the_war, edition.powers)
    turns = [Turn.rehearsing(replace(position, power=power)) for power in playing]
    for turn in turns:
        phase.play(turn, ())
    return any(turn.winner == side for turn in turns)


def _standing(side: str, position: Position) -> str:
    lines = position.edition.procedure.standings(position)
    return " ".join(line.removeprefix(f"{side}: ") for line in lines if line.startswith(f"{side}: "))
