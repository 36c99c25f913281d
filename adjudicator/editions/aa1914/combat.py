"""Conducting combat: mines, then each space in turn, with a sea battle before its landing."""

from collections.abc import Iterator, Sequence
from itertools import chain

from adjudicator.battle.battle import Battle, fight
from adjudicator.battle.bombardment import supporting_ships
from adjudicator.editions.aa1914.minors import is_unraised, mobilise
from adjudicator.editions.aa1914.movement import all_armies, bound_for, is_assault
from adjudicator.editions.aa1914.politics import destination, provoke
from adjudicator.editions.aa1914.sea import sweep_minefields
from adjudicator.editions.aa1914.territories import has_infantry, make_one_an_infantry, settle_each, was_contested
from adjudicator.editions.aa1914.trenches import fight_ashore
from adjudicator.errors import Refusal
from adjudicator.names import Space, alphabetical
from adjudicator.orders.types import BattlePlan
from adjudicator.phases.combat import adopt_plans, call_off_landings, checking
from adjudicator.phases.phase import Phase
from adjudicator.pieces import listing
from adjudicator.turn import Turn
from adjudicator.units import Ability


def _combat(turn: Turn, orders: Sequence[BattlePlan]) -> None:
    moved = [piece for piece in all_armies(turn) if piece.moved_in]
    entered = {destination(piece) for piece in moved if not turn.board.is_sea(destination(piece))}
    attacked = turn.offensives | {space for space in entered if is_assault(turn, space)}
    _check_plans(turn, orders, sorted(attacked | turn.sea_battles, key=alphabetical))

    left = {piece.home for piece in moved if was_contested(turn, piece.home)} - entered - attacked
    landings = {piece.bound_for for piece in moved if piece.bound_for}

    sweep_minefields(turn)
    for territory in sorted(landings, key=alphabetical):
        army = turn.mine(territory)
        if army and not has_infantry([*army, *bound_for(turn, territory)]):  # mines sank the infantry that it awaited
            make_one_an_infantry(turn, army)
    abandoned = [(space, False) for space in sorted(left, key=alphabetical)]
    settle_each(turn, left | entered | attacked, chain(abandoned, _conduct(turn, entered | attacked, attacked)))


def _conduct(turn: Turn, territories: set[Space], attacked: set[Space]) -> Iterator[tuple[Space, bool]]:
    """Gives each territory as it is done with, and whether it saw a battle."""
    unfought = set(turn.sea_battles)
    for space in sorted(territories | turn.sea_battles, key=alphabetical):
        needed = {space} if turn.board.is_sea(space) else {unit.space for unit in bound_for(turn, space)}
        for zone in sorted(needed & unfought, key=alphabetical):
            _fight_at_sea(turn, zone)
            unfought.remove(zone)
        if not turn.board.is_sea(space):
            yield space, _enter(turn, space, attacking=space in attacked)


def _check_plans(turn: Turn, orders: Sequence[BattlePlan], attacked: Sequence[Space]) -> None:
    adopt_plans(turn, orders, attacked)
    for space in attacked:
        retreat = turn.plans.at(space).retreat
        if retreat and retreat.when:
            with checking(turn, orders, space, "retreat") as named:
                if not turn.board.is_sea(space):
                    if named:
                        raise Refusal("A land battle lasts one round, and nobody retreats from it.")
                elif retreat.to:
                    raise Refusal('Ships that break off stay where they are. Leave out "to".')


def _fight_at_sea(turn: Turn, zone: Space) -> None:
    defenders = turn.defenders(zone)
    if any(ship.type.attack for ship in turn.mine(zone)):  # mines may have sunk them all
        battle = Battle(turn, zone, turn.mine(zone), defenders)
        provoke(turn, (ship.power for ship in defenders), "when its ships were attacked")
        fight(battle)
        defenders = battle.defender.pieces
    if any(ship.can(Ability.WARSHIP) for ship in defenders):
        call_off_landings(turn, zone)


def _enter(turn: Turn, territory: Space, *, attacking: bool) -> bool:
    """Land the troops, raise any minor's army, and fight if there is to be a fight. Gives whether there was one."""
    assault = is_assault(turn, territory)
    landing = [unit for unit in bound_for(turn, territory) if unit.ship and unit.ship.bound_for]
    if not has_infantry([*turn.mine(territory), *landing]):
        landing = []
    if aboard := [unit for unit in bound_for(turn, territory) if unit not in landing]:
        turn.warn(f"{listing(aboard)} could not land in {territory}, and stayed aboard.")
    zones = {unit.space for unit in landing}
    for unit in landing:
        turn.put(unit, territory)
        unit.seaborne = assault
    ours = turn.mine(territory)
    if is_unraised(turn, territory) and any(not piece.flies for piece in ours):
        mobilise(turn, territory)

    defenders = turn.defenders(territory)
    fought = bool(attacking and ours and defenders)
    if fought:
        ships = turn.bombarding.get(territory, [])
        turn.bombarding[territory] = [ship for ship in ships if ship.space in zones and ship in turn.pieces[ship.space]]
        battle = Battle(turn, territory, ours, defenders)
        battle.bombarding = supporting_ships(battle)
        provoke(turn, (piece.power for piece in defenders), "when its troops were attacked")
        fight_ashore(battle)
    return fought


COMBAT = Phase("combat", _combat, takes=(BattlePlan,), pauses=True)
