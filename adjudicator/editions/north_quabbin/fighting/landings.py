"""The sea battle of a landing: calling the landing off after it, or fighting it once the troops are ashore."""

from adjudicator.battle.battle import Battle
from adjudicator.battle.retreat import lines_of_retreat
from adjudicator.editions.north_quabbin.moving.fleets import is_transport
from adjudicator.events import Noted
from adjudicator.movement.attacks import assault_from, by_space
from adjudicator.names import Space, alphabetical
from adjudicator.orders.plans import Plan
from adjudicator.phases.combat import Front, conduct
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.rulebook.reacting import terms_of
from adjudicator.turn import Turn
from adjudicator.units import Ability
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


def offer_unopposed(turn: Turn, front: Front) -> None:
    """With no sea battle to wait for. Nobody is asked who has lost no ship."""
    for territory, force in front.forces.items():
        zones = sorted({unit.space for unit in force if unit.seaborne}, key=alphabetical)
        opposed = any(not ship.mission for zone in zones if zone in front.forces for ship in turn.defenders(zone))
        if zones and not opposed:
            _offer(turn, zones[0], territory, by_plan_only=not any(map(turn.shot_down.get, zones)))


def escorts_turn_on_transports(turn: Turn) -> Front:
    """The battles that follow a landing past enemy transports, where a destroyer or an escort is with it."""
    firing = {ship for ships in turn.bombarding.values() for ship in ships}
    forces = {}
    for zone, ours in by_space(turn.all_mine()).items():
        passed = turn.board.is_sea(zone) and zone not in turn.sea_battles and assault_from(turn, zone)
        if passed and any(is_transport(ship.type) for ship in turn.defenders(zone)) and _has_an_escort(ours):
            free = (piece for piece in ours if not (piece.mission or piece.can(Ability.NEVER_ATTACKS)))
            forces[zone] = [piece for piece in free if piece not in firing or piece.can(Ability.HUNTS_SUBMARINES)]
    return Front(forces, {zone: lines_of_retreat(turn, ships) for zone, ships in forces.items()})


def _has_an_escort(fleet: list[Piece]) -> bool:
    return any(ship.can(Ability.HUNTS_SUBMARINES) and ship.type.move and not ship.flies for ship in fleet)


def fight_after_landing(turn: Turn, front: Front) -> None:
    """Unless a scramble has brought the battle forward, or the escort was sunk on the way."""
    afloat = {zone: [piece for piece in ships if piece in turn.pieces[zone]] for zone, ships in front.forces.items()}
    if forces := {
        zone: ships for zone, ships in afloat.items() if zone not in turn.sea_battles and _has_an_escort(ships)
    }:
        turn.sea_battles.update(forces)
        conduct(turn, Front(forces, front.retreats))


def _offer(turn: Turn, zone: Space, territory: Space, *, by_plan_only: bool = False) -> None:
    cargo = (unit for beside in turn.board.zones_beside(territory) for unit in turn.my_cargo(beside))
    troops = [unit for unit in cargo if unit.bound_for == territory and unit.ship and unit.ship.bound_for]

    def follow(plan: Plan) -> Choice:
        terms = terms_of(plan, CALL_OFF)
        return LAND if terms is None or (terms.number is not None and len(troops) > terms.number) else STAY

    dilemma = Dilemma(
        clauses=(CALL_OFF,),
        follow=follow,
        allows=[LAND, STAY].__contains__,
        wording=lambda: f'Your {listing(troops)} can still land. Answer "fight" or "{CALL_OFF}".',
        can_fight_on=True,
        by_plan_only=by_plan_only,
    )
    if troops and turn.ask(Question(territory, 0, f"landing from {zone}", turn.power, "attacker", dilemma)) == STAY:
        for unit in troops:
            unit.bound_for, unit.seaborne = None, False
        turn.emit(Noted(sentence(f"{turn.power} called off the landing in {territory}"), zone, rule=CALL_OFF))
