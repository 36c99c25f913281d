"""Ships firing in support of an assault: which ones, and their fire."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import batteries
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.movement.selection import matching, spelt_out, take, unit_of
from adjudicator.names import Space
from adjudicator.orders.types import Bombard, Pick
from adjudicator.orders.writing import write_journey
from adjudicator.pieces import Piece, tally
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import counted, sentence, series


def _landings(turn: Turn, zone: Space) -> Counter[Space]:
    """How many units are to land in each territory from this zone."""
    return Counter(unit.bound_for for unit in turn.my_cargo(zone) if unit.bound_for)


def _gunships(turn: Turn, zone: Space) -> list[Piece]:
    """The strongest first, and of equals those that have spent their move anyway."""
    ships = [ship for ship in turn.mine(zone) if ship.can(Ability.BOMBARDS)]
    return sorted(ships, key=lambda ship: (-ship.type.attack, not ship.has_travelled))


def is_defended(turn: Turn, territory: Space) -> bool:
    return any(piece.type.defence for piece in turn.defenders(territory))


def _ships_allowed(turn: Turn, landing: int) -> int:
    return landing * turn.rules.value(Point.BOMBARDS_FOR_EACH_LANDING, 1, power=turn.power)


def assign_bombardment(
    turn: Turn, orders: Sequence[Bombard], worth_shelling: Callable[[Turn, Space], bool] = is_defended
) -> None:
    for order in orders:
        with turn.obeying(order.line):
            _assign(turn, order)
    ordered = {order.origin for order in orders}
    for zone in dict.fromkeys(ship.space for ship in turn.all_mine() if ship.can(Ability.BOMBARDS)):
        if zone in ordered or zone in turn.sea_battles:
            continue
        targets = [territory for territory in _landings(turn, zone) if worth_shelling(turn, territory)]
        ships = _gunships(turn, zone)
        if len(targets) > 1:
            example = Bombard((Pick(ships[0].type.name, 1),), zone, targets[0])
            reason = f"The bombardment from {zone} could support the assault on {series(targets, 'or')}"
            turn.fault(None, str(Refusal(sentence(reason) + " Say which.", write_journey(example, turn.edition))))
        elif targets:
            turn.bombarding.setdefault(targets[0], []).extend(ships)


def _assign(turn: Turn, order: Bombard) -> None:
    zone, territory = order.origin, order.destination
    if not _landings(turn, zone)[territory]:
        raise Refusal(
            sentence(f"Ships bombard only in support of a landing, and none is made from {zone} to {territory}")
        )
    if zone in turn.sea_battles:
        turn.object(Refusal(f"There is a sea battle in {zone}, so no ship can bombard from it."))
    landing = sum(_landings(turn, other)[territory] for other in turn.board.zones_beside(territory))
    firing = turn.bombarding.setdefault(territory, [])
    assigned: list[Piece] = []  # by this line

    def hindrance(ship: Piece) -> str | None:
        return "A ship supports one assault." if any(ship in ships for ships in turn.bombarding.values()) else None

    for pick in spelt_out(order.units, (ship.type.name for ship in _gunships(turn, zone))):
        if not unit_of(turn, pick).can(Ability.BOMBARDS):
            raise Refusal(f"{unit_of(turn, pick).many.capitalize()} cannot bombard.")
        ships = take(turn, pick, matching(pick, _gunships(turn, zone)), hindrance, where=f"in {zone}", order=order)
        room = _ships_allowed(turn, landing) - len(firing)
        if len(ships) > room and not pick.is_open:
            allowed = tuple(Pick(unit.name, count) for unit, count in tally([*assigned, *ships[:room]]).items())
            raise Refusal(
                f"One ship may bombard for each unit that lands, and the assault on {territory} has "
                f"{counted(landing, 'seaborne unit')}.",
                write_journey(replace(order, units=allowed), turn.edition) if allowed else None,
            )
        firing += ships[:room]
        assigned += ships[:room]


def supporting_ships(battle: Battle) -> list[Piece]:
    """As many as the units that have landed allow, if there is anything to fire at."""
    if not any(piece.type.defence for piece in battle.defender.pieces):
        return []
    most = _ships_allowed(battle.turn, sum(piece.seaborne for piece in battle.attacker.pieces))
    return sorted(battle.turn.bombarding.get(battle.space, ()), key=lambda ship: -ship.type.attack)[:most]


def bombardment(battle: Battle) -> None:
    """Once. Its victims still fire in the first round."""
    for ship in battle.bombarding:
        ship.stopped = "A ship that has bombarded has no noncombat move."
    if battle.bombarding:
        hits = battle.fire(battle.attacker, "bombard", batteries(tally(battle.bombarding), "attacker"), "bombardment")
        battle.take_hits(battle.defender, hits, "bombardment")
