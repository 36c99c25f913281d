"""Units that leave a battle on their own: by running, submerging or falling back."""

from collections.abc import Sequence

from adjudicator.battle import retreat
from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import targets
from adjudicator.battle.steps import divers
from adjudicator.editions.north_quabbin.fighting.cycle import clear_the_dead, fire
from adjudicator.editions.north_quabbin.fighting.sights import Field, can_hit, is_hunted
from adjudicator.errors import Refusal
from adjudicator.names import Space, alphabetical
from adjudicator.orders.plans import Plan
from adjudicator.orders.types import BattlePlan
from adjudicator.phases.combat import Front
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.confine import Confine
from adjudicator.rulebook.reacting import terms_of
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import sentence, series

HIT_AND_RUN, FALL_BACK = "hit and run", "fall back"
STAND: Choice = ("fight",)
_RUN_OR_STAY = Dilemma(
    clauses=(HIT_AND_RUN,),
    follow=lambda plan: (HIT_AND_RUN,) if terms_of(plan, HIT_AND_RUN) else STAND,
    allows=[STAND, (HIT_AND_RUN,)].__contains__,
    wording=lambda: f'Your submarines may "{HIT_AND_RUN}".',
    by_plan_only=True,
)


def check_plans(turn: Turn, orders: Sequence[BattlePlan], front: Front) -> None:
    """Before any die. A plan for every battle passes over those in which it cannot apply."""
    for order in orders:
        attackers = front.forces.get(order.space, ()) if order.space else ()
        if attackers and terms_of(order.plan, HIT_AND_RUN) and not any(p.has(Trait.HITS_AND_RUNS) for p in attackers):
            turn.refuse(order.line, sentence(f"Submarines hit and run, and none of them attacks {order.space}"))


def hit_and_run(battle: Battle) -> None:
    """They fire before anyone, and go back the way that they came. With no way back, they submerge."""
    turn, attacker = battle.turn, battle.attacker
    raiders = [piece for piece in attacker.pieces if piece.has(Trait.HITS_AND_RUNS)]
    if battle.round > 1 or not raiders or battle.ask(attacker, HIT_AND_RUN, _RUN_OR_STAY) == STAND:
        return
    fire(battle, attacker, raiders, HIT_AND_RUN)
    clear_the_dead(battle, by_surprise=True)
    ways: dict[Space | None, list[Piece]] = {}
    for piece in raiders:
        if piece in attacker.pieces:
            back = piece.route[-2] if piece.has_travelled and not piece.flies else None
            ways.setdefault(back if back and turn.is_friendly(back) else None, []).append(piece)
    for back, pieces in ways.items():
        battle.withdraw(attacker, pieces, back, "withdraw" if back or pieces[0].flies else "submerge")
    if not attacker.pieces and turn.board.is_sea(battle.space):
        del turn.leaders[battle.space]  # no aircraft took off, so none is stranded by a damaged deck


def submerge(battle: Battle) -> None:
    """After a cycle, the attacker first. By default only those dive that have nothing to fire at."""
    for side in battle.sides:
        enemy = battle.enemy_of(side).pieces
        boats = [piece for piece in side.pieces if piece.can(Ability.SUBMERGES) and not is_hunted(piece.type, enemy)]
        if boats and battle.goes_on:
            field = Field(battle, side)
            helpless = not any(field.reach(boat.type) for boat in boats)
            battle.withdraw(side, divers(battle, side, boats, battle.round, by_default=helpless), None, "submerge")


def _refuges(turn: Turn, space: Space, pieces: list[Piece]) -> list[Space]:
    """Friendly territories next door that are not themselves under attack."""
    return [
        there
        for there in sorted(turn.board[space].neighbours, key=alphabetical)
        if not turn.board.is_sea(there) and not turn.mine(there)
        if all(_may_enter(turn, piece, there) for piece in pieces)
    ]


def _may_enter(turn: Turn, piece: Piece, territory: Space) -> bool:
    bounds = in_force(turn, Confine, piece.power, unit=piece.type, space=territory)
    allowed = not any(effect.excludes(scene, territory) for effect, scene in bounds)
    return allowed and turn.rules.allied(piece.power, turn.control[territory])


def fall_back(battle: Battle) -> None:
    """After a cycle, the defenders that can retreat go together."""
    pieces = [piece for piece in battle.defender.pieces if piece.has(Trait.RETREATS_FROM_DEFENCE)]
    if not pieces or not (refuges := _refuges(battle.turn, battle.space, pieces)):
        return

    def chosen(plan: Plan, *, now: bool) -> Choice:
        terms = terms_of(plan, FALL_BACK)
        if terms is None or (not now and battle.round < (terms.number or 1)):
            return STAND
        if now and terms.destination and terms.destination not in refuges:
            raise Refusal(wording())
        return FALL_BACK, terms.destination if terms.destination in refuges else refuges[0]

    def wording() -> str:
        places = series(refuges, "or")
        return f'Your {listing(pieces)} can reach {places}. Answer "fight", or as in "fall back to {refuges[0]}".'

    dilemma = Dilemma(
        clauses=(FALL_BACK,),
        follow=lambda plan: chosen(plan, now=False),
        allows=[STAND, *((FALL_BACK, there) for there in refuges)].__contains__,
        wording=wording,
        answered=lambda plan: chosen(plan, now=True),
        can_fight_on=True,
    )
    if (choice := battle.ask(battle.defender, FALL_BACK, dilemma)) != STAND:
        battle.withdraw(battle.defender, pieces, Space(choice[-1]), FALL_BACK)


def press_or_retreat(battle: Battle) -> None:
    """By default nobody stays under fire that it cannot return. A first cycle's immunities may yet lapse."""
    attacker, defender = battle.sides
    has_targets = can_hit(battle, attacker) if battle.round > 1 else targets(attacker.force, "attacker", defender.force)
    retreat.press_or_retreat(battle, hopeless=not has_targets)
