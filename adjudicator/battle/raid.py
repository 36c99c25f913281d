"""Strategic bombing raids, and their steps."""

from itertools import islice

from adjudicator.battle.battle import Battle, leader
from adjudicator.battle.casualties import by_default
from adjudicator.battle.fire import Battery, in_rolling_order
from adjudicator.effects import Point
from adjudicator.events import Bombed, Fired, Shots
from adjudicator.names import Space
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece, listing, tally
from adjudicator.questions import Choice, Dilemma
from adjudicator.turn import Turn
from adjudicator.units import Ability

RAIDERS_NEED, INTERCEPTORS_NEED, FLAK_NEEDS = 1, 2, 1


def raid(turn: Turn, territory: Space) -> None:
    raiders = [piece for piece in turn.mine(territory) if piece.mission]
    for piece in raiders:
        piece.fought = True
    factory = turn.factory(territory)
    assert factory, "the order to raid was checked"
    fight_raid(Battle(turn, territory, raiders, [factory]))


def fight_raid(battle: Battle) -> None:
    turn = battle.turn
    battle.announce(raid=True)
    for step in turn.rules.steps(Point.RAID, turn.power):
        step(battle)
    battle.conclude("raided")


def _bombers(battle: Battle) -> list[Piece]:
    return [piece for piece in battle.attacker.pieces if piece.mission == "raid"]


def interception(battle: Battle) -> None:
    """One round, in which the raiders fire first. Interceptors miss any battle on the ground."""
    turn = battle.turn
    defenders = turn.defenders(battle.space)
    fighters = by_default((p for p in defenders if p.can(Ability.ESCORTS)), "defender", turn.edition.turn_order)
    if not fighters:
        return

    def follow(plan: Plan) -> Choice:
        return (str(min(plan.intercept or 0, len(fighters))),)

    battle.defender.leader = turn.leaders[battle.space] = leader(turn, defenders)
    dilemma = Dilemma(
        clauses=("intercept",),
        follow=follow,
        allows=[(str(count),) for count in range(len(fighters) + 1)].__contains__,
        wording=lambda: (
            f"Your {listing(fighters)} may intercept {listing(battle.attacker.pieces)}. "
            'Answer "intercept", "intercept with 1 fighter" or "never intercept".'
        ),
    )
    [count] = battle.ask(battle.defender, "intercept", dilemma)
    factory, battle.defender.pieces = battle.defender.pieces, fighters[: int(count)]
    for fighter in battle.defender.pieces:
        fighter.mission = "intercept"
    for side, label, need in (
        (battle.attacker, "escorts", RAIDERS_NEED),
        (battle.defender, "interceptors", INTERCEPTORS_NEED),
    ):
        guns = in_rolling_order(Battery(need, unit, number) for unit, number in side.force.items())
        battle.take_hits(battle.enemy_of(side), battle.fire(side, f"raid/{label}", guns, "air battle"), "air battle")
        battle.remove_casualties(battle.enemy_of(side))
    battle.defender.pieces += factory


def factory_flak(battle: Battle) -> None:
    """The factory's own guns fire once at each bomber, and never at an escort."""
    factory = battle.defender.pieces[-1]
    if bombers := _bombers(battle):
        [hits] = battle.roll(
            battle.defender,
            f"{battle.space}/raid/aa",
            [Battery(FLAK_NEEDS, factory.type, len(bombers))],
            "factory guns",
        )
        battle.take_hits(battle.attacker, {frozenset(tally(bombers)): hits}, "factory guns")
        battle.remove_casualties(battle.attacker)


def drop_bombs(battle: Battle) -> int | None:
    """The sum of the surviving bombers' dice, or None if there are none."""
    bombers = _bombers(battle)
    if not bombers:
        return None
    label = f"{battle.space}/raid/damage"
    faces = battle.turn.roll(label, sum(bomber.type.dice for bomber in bombers), ours=True)
    shots = (Shots(bombers[0].type.name, None, faces),)
    battle.turn.emit(Fired(battle.space, 0, "attacker", label, shots, sum(faces), rule="bombing"))
    if ruled := battle.turn.edition.procedure.bomb_damage:
        rolled = iter(faces)
        return sum(ruled(battle.turn, bomber, list(islice(rolled, bomber.type.dice))) for bomber in bombers)
    return sum(faces)


def bombing(battle: Battle) -> None:
    """The factory takes the damage, up to twice the territory's value."""
    turn, space, factory = battle.turn, battle.space, battle.defender.pieces[-1]
    if (rolled := drop_bombs(battle)) is not None:
        points = max(min(rolled, 2 * turn.value_of(space) - factory.damage), 0)
        factory.damage += points
        turn.emit(Bombed(space, points, factory.damage, rule="bombing"))
