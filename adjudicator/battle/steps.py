"""The steps of a battle. An edition lists those that it has, in their order."""

from collections import Counter
from collections.abc import Mapping

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.fire import (
    Battery,
    Reach,
    aircraft_in,
    batteries,
    defenceless,
    flak_dice,
    hunts_submarines,
    rolls_apart,
    strikes_first,
)
from adjudicator.battle.retreat import ships_can_retreat
from adjudicator.orders.plans import Dive, Plan
from adjudicator.pieces import Piece, listing, tally
from adjudicator.questions import Choice, Dilemma
from adjudicator.units import Ability, UnitType


def antiaircraft_fire(battle: Battle) -> None:
    """Once, before the first round. Its victims never fire."""
    fire_guns(battle, tally([*battle.defender.pieces, *battle.guns]), f"{battle.space}/aa", "antiaircraft")


def fire_guns(battle: Battle, guns: Mapping[UnitType, int], label: str, step: str) -> None:
    attackers = battle.attacker.force
    if dice := flak_dice(guns, attackers):
        gun = next(unit for unit in guns if unit.flak)
        [hits] = battle.roll(battle.defender, label, [Battery(1, gun, dice)], "antiaircraft")
        battle.take_hits(battle.attacker, {aircraft_in(attackers): hits}, step)
        battle.remove_casualties(battle.attacker)


def destroy_defenceless(battle: Battle) -> None:
    """Transports and guns that nothing can fight for go without dice, unless they can still retreat."""
    doomed = defenceless(battle.attacker.force, battle.defender.force)
    for side, units in zip(battle.sides, doomed, strict=True):
        if units and not (side is battle.attacker and ships_can_retreat(battle)):
            battle.destroy(side, [piece for piece in side.standing if piece.type in units], "defenceless")
            battle.remove_casualties(side)


def submerge(battle: Battle) -> None:
    """The attacker decides first, and nobody dives with an enemy destroyer in the battle."""
    for side in battle.sides:
        if battle.goes_on and not hunts_submarines(battle.enemy_of(side).force):
            battle.withdraw(side, divers(battle, side), None, "submerge")


def divers(
    battle: Battle, side: Side, boats: list[Piece] | None = None, fought: int | None = None, *, by_default: bool = False
) -> list[Piece]:
    """The submarines that choose to submerge. Unless told, it is all that may, and this round is not yet `fought`."""
    boats = boats or [piece for piece in side.pieces if piece.can(Ability.SUBMERGES)]
    rounds = battle.round - 1 if fought is None else fought
    if not boats:
        return []

    def follow(plan: Plan) -> Choice:
        dive = plan.submerge or (Dive() if by_default and not plan.retreat else None)
        if not dive or rounds < dive.after_round:
            return ("0",)
        wanted = len(boats) if dive.count is None else dive.count - len(side.withdrawn)
        return (str(max(min(wanted, len(boats)), 0)),)

    def answered(plan: Plan) -> Choice:
        count = plan.submerge.count if plan.submerge else 0
        return (str(len(boats) if count is None else min(count, len(boats))),)

    dilemma = Dilemma(
        clauses=("submerge",),
        follow=follow,
        allows=[(str(count),) for count in range(len(boats) + 1)].__contains__,
        wording=lambda: f'Your {listing(boats)} may submerge. Answer "submerge", "submerge 1" or "fight".',
        answered=answered,
        can_fight_on=True,
    )
    [count] = battle.ask(side, "submerge", dilemma)
    return boats[: int(count)]


def surprise_strike(battle: Battle) -> None:
    """Both sides' submarines fire, and only then are their victims removed."""
    if any(
        strikes_first(piece.type, side.role, battle.enemy_of(side).force)
        for side in battle.sides
        for piece in side.pieces
        if rolls_apart(piece.type, side.role)
    ):
        _exchange(battle, first_strike=True, rule="surprise strike")


def general_fire(battle: Battle) -> None:
    _exchange(battle, first_strike=False, rule="fire")


def _exchange(battle: Battle, *, first_strike: bool, rule: str) -> None:
    ruled = battle.turn.edition.procedure.batteries
    for side in battle.sides:
        enemy, role = battle.enemy_of(side), side.role
        enemies = enemy.force
        surfaced = [piece for piece in side.pieces if not piece.diving]
        ready = ruled(battle, side, surfaced) if ruled else batteries(tally(surfaced), role)
        firing = [each for each in ready if strikes_first(each.unit, role, enemies) == first_strike]
        hits: Counter[Reach] = Counter()
        for suffix, apart in (("-subs", True), ("", False)):
            if group := [each for each in firing if rolls_apart(each.unit, role) == apart]:
                hits.update(battle.fire(side, f"{battle.round}/{role}{suffix}", group, rule))
        battle.take_hits(enemy, hits, rule)
    battle.remove_casualties()


def repair_survivors(battle: Battle) -> None:
    for side in battle.sides:
        for piece in side.pieces + side.withdrawn:
            piece.damage = 0
