"""Calling off a landing after its sea battle."""

from adjudicator.battle.battle import Battle
from adjudicator.events import Noted
from adjudicator.names import Space, alphabetical
from adjudicator.orders.plans import Plan
from adjudicator.pieces import listing
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.turn import Turn
from adjudicator.wording import sentence

CALL_OFF = "call off landing"
LAND: Choice = ("fight",)
STAY: Choice = (CALL_OFF,)


def offer_to_call_off(battle: Battle) -> None:
    turn = battle.turn
    if turn.board.is_sea(battle.space) and battle.attacker.pieces and not battle.defender.pieces:
        beaches = {unit.bound_for for unit in turn.my_cargo(battle.space) if unit.bound_for}
        for territory in sorted(beaches, key=alphabetical):
            _offer(turn, battle.space, territory)


def _offer(turn: Turn, zone: Space, territory: Space) -> None:
    cargo = (unit for beside in turn.board.zones_beside(territory) for unit in turn.my_cargo(beside))
    troops = [unit for unit in cargo if unit.bound_for == territory and unit.ship and unit.ship.bound_for]

    def follow(plan: Plan) -> Choice:
        terms = clause.terms if (clause := plan.reaction(CALL_OFF)) else None
        return LAND if terms is None or (terms.number is not None and len(troops) > terms.number) else STAY

    dilemma = Dilemma(
        clauses=(CALL_OFF,),
        follow=follow,
        allows=[LAND, STAY].__contains__,
        wording=lambda: f'Your {listing(troops)} can still land. Answer "fight" or "{CALL_OFF}".',
        can_fight_on=True,
    )
    if troops and turn.ask(Question(territory, 0, f"landing from {zone}", turn.power, "attacker", dilemma)) == STAY:
        for unit in troops:
            unit.bound_for, unit.seaborne = None, False
        turn.emit(Noted(sentence(f"{turn.power} called off the landing in {territory}"), zone, rule=CALL_OFF))
