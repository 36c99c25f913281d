"""Retreats: where attackers may go, and when their plan sends them."""

from collections.abc import Iterable, Sequence

from adjudicator.battle.battle import Battle
from adjudicator.battle.casualties import order_of_loss
from adjudicator.battle.fire import defenceless
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.names import Space, alphabetical
from adjudicator.orders.plans import Plan, Retreat, Trigger
from adjudicator.orders.types import BattlePlan
from adjudicator.orders.writing import write_plan
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import sentence, series

FIGHT: Choice = ("fight",)
# Odds this near to a threshold are equal to it, whatever a machine's rounding.
_TOLERANCE = 1e-9


def lines_of_retreat(turn: Turn, attackers: Sequence[Piece]) -> list[Space]:
    """The friendly spaces from which land or sea units entered the battle. Aircraft open none."""
    if any(piece.seaborne for piece in attackers) and not turn.rules.value(Point.MARCH_FROM_ASSAULTS, 1):
        return []
    came_from = {piece.route[-2] for piece in attackers if piece.has_travelled and not piece.flies}
    return sorted(filter(turn.is_friendly, came_from), key=alphabetical)


def check_retreat(
    space: Space, retreat: Retreat, attackers: Sequence[Piece], lines: Sequence[Space], *, named: bool
) -> None:
    """Before any die. A plan for every battle passes over one in which it cannot apply."""
    if not lines:
        if named and not any(piece.flies for piece in attackers):
            stuck = (
                "Seaborne units cannot retreat" if attackers[0].seaborne else "No attacker came from a friendly space"
            )
            if not attackers[0].seaborne and any(piece.seaborne for piece in attackers):
                stuck = "No land unit can leave this landing"
            raise Refusal(sentence(f"{stuck}, so there is no retreat from {space}"))
        if named and retreat.to:
            raise Refusal(f'Only aircraft can retreat from {space}, and they do not name a space. Leave out "to".')
        return
    instead = write_plan(BattlePlan(space, Plan(retreat=Retreat(retreat.when, lines[0]))))
    if retreat.to is None and len(lines) > 1:
        raise Refusal(
            f'A retreat from {space} could go to {series(lines, "or")}, so the plan must say "retreat to" which.',
            instead,
        )
    if retreat.to and retreat.to not in lines:
        raise Refusal(
            sentence(
                "Units retreat to a friendly space from which a land or sea unit entered the battle. "
                f"From {space} that is {series(lines, 'or')}"
            ),
            instead,
        )


def may_retreat_from(turn: Turn, attackers: Iterable[Piece]) -> bool:
    """Whether anyone may. In some editions a landing commits all who attack with it."""
    return not any(piece.seaborne for piece in attackers) or bool(turn.rules.value(Point.RETREAT_FROM_ASSAULTS, 1))


def _marchers(battle: Battle) -> list[Piece]:
    if not battle.lines_of_retreat:
        return []
    return [piece for piece in battle.attacker.pieces if not (piece.flies or piece.seaborne or piece.dropped_by)]


def ships_can_retreat(battle: Battle) -> bool:
    return bool(_marchers(battle))


def press_or_retreat(battle: Battle, *, hopeless: bool = False) -> None:
    """All go together, but for seaborne units. Aircraft stay over the battle until the noncombat move."""
    attacker = battle.attacker
    if may_retreat_from(battle.turn, attacker.pieces + attacker.fallen):
        offer_retreat(battle, _marchers(battle), [piece for piece in attacker.pieces if piece.flies], hopeless=hopeless)


def offer_retreat(
    battle: Battle, marchers: Sequence[Piece], stayers: Sequence[Piece], *, hopeless: bool = False
) -> None:
    """`marchers` would leave along a line of retreat, and `stayers` would only stop fighting.

    Attackers that are `hopeless`, or that have no attack, retreat unless their plan says never to.
    """
    if not marchers and not stayers:
        return
    ways: list[Choice] = [("retreat", space) for space in battle.lines_of_retreat] if marchers else [("retreat",)]
    force = battle.attacker.force
    left_alone = (
        hopeless or not any(unit.attack for unit in force) or bool(defenceless(force, battle.defender.force)[0])
    )

    def follow(plan: Plan) -> Choice:
        retreat = plan.retreat or Retreat(())
        transports_flee = left_alone and battle.goes_on and plan.retreat != Retreat(())
        if transports_flee or any(_calls_retreat(battle, plan, trigger) for trigger in retreat.when):
            return next((way for way in ways if way[-1] == retreat.to), ways[0])
        return FIGHT

    def wording() -> str:
        answers = series((f'"{" to ".join(way)}"' for way in (FIGHT, *ways)), "or")
        return f"Your {listing(battle.attacker.pieces)} face {listing(battle.defender.pieces)}. Answer {answers}."

    def answered(plan: Plan) -> Choice:
        to = plan.retreat.to if plan.retreat else None
        if marchers and plan.retreat != Retreat(()) and (("retreat", to) not in ways if to else len(ways) > 1):
            raise Refusal(f"Say where to retreat. {wording()}")
        return follow(plan)

    dilemma = Dilemma(
        clauses=("retreat",),
        follow=follow,
        allows=[FIGHT, *ways].__contains__,
        wording=wording,
        answered=answered,
        can_fight_on=True,
    )
    choice = battle.ask(battle.attacker, "retreat", dilemma)
    if choice != FIGHT:
        battle.withdraw(battle.attacker, marchers, Space(choice[-1]) if marchers else None, "retreat")
        battle.withdraw(battle.attacker, stayers, None, "retreat")


def transports_may_leave(battle: Battle) -> None:
    """With only transports on both sides the battle is over, but the attacker's may still retreat."""
    if all(side.pieces and all(piece.can(Ability.DEFENCELESS) for piece in side.pieces) for side in battle.sides):
        press_or_retreat(battle)


def _calls_retreat(battle: Battle, plan: Plan, trigger: Trigger) -> bool:
    attackers, defenders = battle.attacker.pieces, battle.defender.pieces
    match trigger.test:
        case "round":
            return battle.round >= trigger.number
        case "units":
            return len(attackers) <= trigger.number
        case "land units":
            # At sea there are none to count, so a plan for every battle passes it over.
            ashore = not battle.turn.board.is_sea(battle.space)
            return ashore and sum(piece.type.domain == "land" for piece in attackers) <= trigger.number
        case "defenders":
            return len(defenders) <= trigger.number
        case "odds":
            if battle.turn.rehearsal:
                return False  # every battle is won, and the sum is slow
            from adjudicator.battle.odds import odds_from_here, trials  # NumPy is slow to import

            if battle.turn.edition.rulebook:
                return trials.is_below(trigger.number / 100, battle, plan)
            ours = order_of_loss(attackers, plan, battle.attacker.fallen)
            odds = odds_from_here(ours, order_of_loss(defenders, Plan()))
            return odds.attacker_wins < trigger.number / 100 - _TOLERANCE
