"""What differs at sea: submarines withdraw, transports sail into battle, and fighters cannot fly far from a wreck."""

from collections.abc import Iterator, Sequence

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.retreat import press_or_retreat
from adjudicator.board import Board
from adjudicator.errors import Refusal, Remark
from adjudicator.movement.attacks import ordered_transports
from adjudicator.names import Power, Space
from adjudicator.orders.plans import Dive, Plan
from adjudicator.orders.types import BattlePlan
from adjudicator.phases.combat import Front, checking
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import sentence, series

STAY: Choice = ("0",)


def islands_in_the_zone(board: Board, zone: Space) -> list[Space]:
    return [space for space in board[zone].neighbours if board.is_island(space)]


def loads_must_go_to_battle(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    """Cargo may stay aboard a transport that sails into a sea battle, or that lands the rest in an assault."""
    for ship in ordered_transports(turn):
        if not (ship.bound_for or ship.space in turn.sea_battles):
            rule = 'A transport loads in the combat move only for an attack. Add an "unload" into a hostile territory'
            for unit in ship.cargo:
                if unit.boarded_at:
                    yield Remark(unit.line, f'{rule}, or put this line under "noncombat".')


def check_withdrawals(turn: Turn, orders: Sequence[BattlePlan], front: Front) -> None:
    for space, attackers in front.forces.items():
        dive, lines = turn.plans.at(space).withdraw, front.retreats[space]
        if not dive or dive.count == 0:
            continue
        with checking(turn, orders, space, "withdraw") as named:
            if not lines or not any(piece.can(Ability.WITHDRAWS) for piece in attackers):
                if named:
                    raise Refusal(sentence(f"No submarine has a zone to withdraw to from {space}"))
            elif dive.to not in lines if dive.to else len(lines) > 1:
                raise Refusal(
                    sentence(
                        "Attacking submarines withdraw to a zone from which a ship entered the battle, "
                        f"and the plan must say which. From {space} that is {series(lines, 'or')}"
                    )
                )


def withdraw(battle: Battle) -> None:
    """After each round, the attacker's submarines first."""
    for side in battle.sides:
        boats = [piece for piece in side.pieces if piece.can(Ability.WITHDRAWS)]
        if not boats or not battle.goes_on:
            continue
        zones = battle.lines_of_retreat if side is battle.attacker else _open_water(battle, side.leader)
        if zones and (choice := battle.ask(side, "withdraw", _dilemma(battle, side, boats, zones))) != STAY:
            count, zone = int(choice[0]), Space(choice[1])
            battle.withdraw(side, boats[:count], zone, "withdraw")
            if side is battle.defender:
                battle.lines_of_retreat = [line for line in battle.lines_of_retreat if line != zone]


def all_press_or_retreat(battle: Battle) -> None:
    """There is no partial retreat, so aircraft fight on beside ships that have nowhere to go."""
    if battle.lines_of_retreat or all(piece.flies for piece in battle.attacker.pieces):
        press_or_retreat(battle)


def _open_water(battle: Battle, power: Power) -> list[Space]:
    """Zones with no battle and no enemy. Ships that retreat from another battle do not count, so order is no matter."""
    turn = battle.turn

    def is_open(zone: Space) -> bool:
        canal = turn.board.canals.get(frozenset((battle.space, zone)))
        if canal and not all(turn.rules.allied(power, turn.start.controller(bank)) for bank in canal.needs):
            return False
        blocked = any(not ship.fought or ship in battle.attacker.withdrawn for ship in turn.friends(zone))
        return zone not in turn.sea_battles and not blocked

    return list(filter(is_open, turn.board.zones_beside(battle.space)))


def _dilemma(battle: Battle, side: Side, boats: Sequence[Piece], zones: Sequence[Space]) -> Dilemma:
    def choose(dive: Dive, gone: int) -> Choice:
        count = len(boats) if dive.count is None else min(dive.count - gone, len(boats))
        return (str(count), dive.to if dive.to and dive.to in zones else zones[0]) if count > 0 else STAY

    def follow(plan: Plan) -> Choice:
        helpless = all(piece.flies for piece in battle.enemy_of(side).pieces)
        dive = plan.withdraw or Dive(None if helpless else 0)
        return choose(dive, len(side.withdrawn)) if battle.round >= dive.after_round else STAY

    def wording() -> str:
        return f'Your {listing(boats)} may withdraw to {series(zones, "or")}. Answer "withdraw to ZONE" or "fight".'

    def answered(plan: Plan) -> Choice:
        dive = plan.withdraw or Dive(0)
        if dive.count != 0 and (dive.to not in zones if dive.to else len(zones) > 1):
            raise Refusal(wording())
        return choose(dive, 0)

    lawful = [STAY, *((str(count), zone) for count in range(1, len(boats) + 1) for zone in zones)]
    return Dilemma(
        clauses=("withdraw",),
        follow=follow,
        allows=lawful.__contains__,
        wording=wording,
        answered=answered,
        can_fight_on=True,
    )
