"""Where an override starts: the command for a battle, ready to be edited."""

from collections.abc import Iterator

from adjudicator.events import BattleEnded
from adjudicator.units import Stacks
from games import ledger
from games.models import Game, Turn


def recent_battles(game: Game) -> Iterator[tuple[Turn, str, str]]:
    """Of the open turn and the one before: each with its space, and the command that gives the result it had."""
    for turn in game.turns.defer("start").order_by("-number")[:2]:
        for event in ledger.public_events(turn.plays.all()):
            if isinstance(event, BattleEnded) and event.outcome != "raided":
                yield turn, event.space, f"result {event.space}: {_forces(game, (*event.attackers, *event.defenders))}"


def _forces(game: Game, stacks: Stacks) -> str:
    units = game.edition_in_play.units
    forces = (
        f"{power}: " + ", ".join(units[stack.unit].counted(stack.count) for stack in stacks if stack.power == power)
        for power in dict.fromkeys(stack.power for stack in stacks)
    )
    return "; ".join(forces) or "none"
