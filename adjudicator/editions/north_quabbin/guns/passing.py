"""Following each aircraft and ship along its route, past the guns that lie on it."""

from collections.abc import Iterator, Sequence

from adjudicator.battle.battle import Battle
from adjudicator.editions.north_quabbin.guns.coast import fire_at_ships
from adjudicator.editions.north_quabbin.guns.flak import fire_guns, guns_in
from adjudicator.editions.north_quabbin.moving.airlifts import lose_passengers
from adjudicator.events import Crashed, Disbanded
from adjudicator.movement.decks import allied_decks, own_decks
from adjudicator.names import Space, alphabetical
from adjudicator.pieces import Piece, stacks
from adjudicator.rulebook.reacting import miss_battle
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType


class _Followed(dict[Piece, int]):
    """How many spaces of each route have been fired on."""


def _legs(turn: Turn, pieces: Sequence[Piece]) -> dict[Piece, list[Space]]:
    """The spaces that each has entered since it was last followed."""
    followed = turn.notes(_Followed)
    legs = {piece: piece.route[followed.get(piece, 1) :] for piece in pieces}
    followed.update({piece: len(piece.route) for piece in pieces})
    return legs


def _stages(legs: dict[Piece, list[Space]]) -> Iterator[tuple[int, Space]]:
    """Every first step, then every second, and so on."""
    stages = {stage for leg in legs.values() for stage in enumerate(leg)}
    return iter(sorted(stages, key=lambda stage: (stage[0], alphabetical(stage[1]))))


def _occasion(turn: Turn) -> str:
    return "" if turn.phase.pauses else " after combat"


def overflight(turn: Turn, unit: UnitType, space: Space) -> bool:
    return unit.domain == "air" and bool(guns_in(turn, space))


def fire_at_overflights(turn: Turn) -> None:
    """The guns where a flight ends fire in its battle or its raid instead."""
    legs = _legs(turn, [piece for piece in turn.all_mine() if piece.flies and piece.has_travelled])
    legs = {plane: leg[:-1] for plane, leg in legs.items()}
    for step, space in _stages(legs):
        overhead = [plane for plane, leg in legs.items() if leg[step : step + 1] == [space]]
        if overhead and (guns := guns_in(turn, space)):
            battle = Battle(turn, space, overhead, guns)
            again = f" at step {step + 1}{_occasion(turn)}" if turn.low_luck else ""  # each choice has its own name
            fire_guns(battle, space, f"{space}/flyover", f"flyover of {space}{again}")
            for plane in battle.attacker.fallen:
                miss_battle(turn, plane)
                lose_passengers(turn, plane, len(plane.route) - 1 - len(legs.pop(plane)) + step)


def fire_at_shipping(turn: Turn) -> None:
    """All the ships that enter a zone in one phase are one incursion."""
    legs = _legs(turn, [piece for piece in turn.all_mine() if piece.type.domain == "sea" and piece.has_travelled])
    for zone in dict.fromkeys(zone for _, zone in _stages(legs)):
        for ship in fire_at_ships(turn, zone, [ship for ship, leg in legs.items() if zone in leg], _occasion(turn)):
            del legs[ship]
            miss_battle(turn, ship)
            if _occasion(turn):
                _go_down_with(turn, ship)


def _go_down_with(turn: Turn, ship: Piece) -> None:
    """It never arrived, so nor did the troops that it landed, and aircraft that counted on its deck have none."""
    troops = [unit for unit in turn.all_mine() if unit.came_by is ship]
    zone = ship.space
    planes = [piece for piece in turn.mine(zone) if piece.can(Ability.LANDS_ON_CARRIERS)] if ship.type.decks else []
    planes = sorted(planes, key=lambda plane: -plane.type.cost)[own_decks(turn, zone) + allied_decks(turn, zone) :]
    if troops:
        turn.emit(Disbanded(troops[0].space, stacks(troops), rule="sunk on the way"))
    if planes:
        turn.emit(Crashed(zone, stacks(planes), rule="landing"))
    for piece in (*troops, *planes):
        turn.remove(piece)
