"""The odds of a battle that a player describes in words."""

from adjudicator.battle.casualties import OrderOfLoss, by_default, order_of_loss
from adjudicator.battle.odds import Odds, odds_of_battle
from adjudicator.edition import Edition
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.events import BattleBegan
from adjudicator.limits import MAX_COUNT, MAX_LINE_LENGTH
from adjudicator.names import Role, Space
from adjudicator.opening import opening
from adjudicator.orders.plans import Plan
from adjudicator.orders.text import clean
from adjudicator.orders.unit_lists import read_units
from adjudicator.pieces import Piece, tally
from adjudicator.position import Position
from adjudicator.rules import Rules
from adjudicator.table import Table
from adjudicator.units import Ability


def calculate(edition: Edition, attackers: str, defenders: str, bombarding: str = "") -> tuple[Odds, bool]:
    """The odds with default losses, and whether the battle is on land. Raises Refusal."""
    ours, theirs = _pieces(edition, attackers), _pieces(edition, defenders)
    ships = _pieces(edition, bombarding) if bombarding else []
    domains = {piece.type.domain for piece in ours + theirs}
    if {"land", "sea"} <= domains:
        raise Refusal("Land and sea units never fight in one battle. Ships that support a landing bombard.")
    for piece in ours:
        if piece.can(Ability.NEVER_ATTACKS):
            raise Refusal(f"The {piece.type.name} cannot attack.")
    for ship in ships:
        if not ship.can(Ability.BOMBARDS):
            raise Refusal(f"{ship.type.many.capitalize()} cannot bombard.")
    landing = sum(piece.type.domain == "land" for piece in ours)
    if ships and not landing:
        raise Refusal("Ships bombard only in support of land units.")
    most = landing * Rules(opening(edition)).value(Point.BOMBARDS_FOR_EACH_LANDING, 1)
    for piece in ours:
        piece.seaborne = bool(ships) and not piece.flies
    on_land = "sea" not in domains
    return _odds(edition, ours, theirs, sorted(ships, key=lambda ship: -ship.type.attack)[:most], on_land), on_land


def _odds(edition: Edition, ours: list[Piece], theirs: list[Piece], ships: list[Piece], on_land: bool) -> Odds:
    solve = (on_land and edition.procedure.land_odds) or odds_of_battle
    return solve(_order(edition, ours, "attacker"), _order(edition, theirs, "defender"), tally(ships))


def odds_before(start: Position, began: BattleBegan) -> Odds | None:
    """Of a battle that a turn from `start` began, with default losses. None for a raid."""
    if began.raid:
        return None
    table, edition = Table(start), start.edition
    ours, theirs, ships = (
        [table.new_piece(stack, began.space) for stack in stacks for _ in range(stack.count)]
        for stacks in (began.attackers, began.defenders, began.bombarding)
    )
    # An ally's fighters on the attacker's carriers are cargo.
    ours = [piece for piece in ours if piece.power == start.power]
    for stack in began.seaborne:
        for piece in [piece for piece in ours if piece.type.name == stack.unit][: stack.count]:
            piece.seaborne = True
    return _odds(edition, ours, theirs, ships, not table.board.is_sea(began.space))


def _pieces(edition: Edition, text: str) -> list[Piece]:
    if len(text) > MAX_LINE_LENGTH:
        raise Refusal(f"A list of units may be up to {MAX_LINE_LENGTH:,} characters long.")
    power, nowhere = next(iter(edition.powers)), Space("")
    pieces: list[Piece] = []
    for pick in read_units(clean(text).rstrip("."), edition.vocabulary):
        if pick.unit is None or pick.is_open:
            raise Refusal("The odds need a plain number of each unit.")
        unit = edition.units[pick.unit]
        damage = int(bool(pick.damaged) and unit.hits > 1)
        if unit.domain != "structure":
            pieces += (Piece(unit, power, [nowhere], nowhere, damage) for _ in range(pick.count))
        if tally(pieces)[unit] > MAX_COUNT:
            raise Refusal(f"There are more {unit.many} than the limit of {MAX_COUNT} for a count.")
    return pieces


def _order(edition: Edition, pieces: list[Piece], role: Role) -> OrderOfLoss:
    return order_of_loss(by_default(pieces, role, edition.turn_order), Plan())
