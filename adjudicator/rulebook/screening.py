"""Keeping from the public what joins a unit that `hides` others."""

from msgspec.structs import replace

from adjudicator.events import Moved, Noted, Placed
from adjudicator.names import Space
from adjudicator.pieces import bare
from adjudicator.secrecy import is_screened
from adjudicator.turn import Turn
from adjudicator.units import Stacks


def screen_arrivals(turn: Turn, since: int) -> None:
    """Once a phase is over, since the general may come after his tanks. No event of it changes its place."""
    lines = set()
    for at, event in enumerate(turn.events[since:], since):
        if isinstance(event, Noted) and ((event.line and event.line in lines) or _changes_hidden_units(turn, event)):
            turn.events[at] = replace(event, audience=(turn.power,))
        if not isinstance(event, Moved | Placed) or event.audience:
            continue
        space = event.path[-1] if isinstance(event, Moved) else event.space
        hidden = _hidden(turn, space, event.units)
        if not hidden or turn.defenders(space):  # a battle shows them
            continue
        lines.add(event.line)
        turn.events[at] = secret = replace(event, units=hidden, audience=(hidden[0].power,))
        if rest := tuple(stack for stack in event.units if stack not in hidden):
            turn.events[at] = replace(event, units=rest)
            turn.events.append(secret)


def _hidden(turn: Turn, space: Space, units: Stacks) -> Stacks:
    company = bare(piece for piece in turn.pieces.get(space, ()) if piece.tokens)
    return tuple(stack for stack in units if is_screened(stack.power, stack.unit, company, turn.edition))


def _changes_hidden_units(turn: Turn, event: Noted) -> bool:
    """As an upgrade of one does."""
    hidden = _hidden(turn, event.space, event.come) if event.space and event.come else ()
    return any(stack.power == turn.power for stack in hidden)
