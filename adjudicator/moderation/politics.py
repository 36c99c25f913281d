"""Editing who is at war, on which side, and with which advantages. Nothing that the rules make of it follows."""

from adjudicator.errors import Refusal
from adjudicator.names import NEUTRAL
from adjudicator.orders.types import Political, SetAdvantage, SetSide, SetStance
from adjudicator.position import Relation
from adjudicator.table import Table


def edit_politics(table: Table, edit: Political) -> None:
    if not table.edition.rulebook:
        raise Refusal(f"In {table.edition.title} the sides and their war are fixed.")
    if isinstance(edit, SetAdvantage):
        _set_advantage(table, edit)
    elif isinstance(edit, SetStance):
        _set_stance(table, edit)
    else:
        _set_side(table, edit)
    table.renew_rules()


def _set_advantage(table: Table, edit: SetAdvantage) -> None:
    held = table.advantages.pop(edit.power, ())
    now = (*held, edit.advantage) if edit.held else tuple(name for name in held if name != edit.advantage)
    if now:
        table.advantages[edit.power] = now
    if (edit.advantage in held) == edit.held:
        raise Refusal(f"{edit.power} {'already has' if edit.held else 'does not have'} that advantage.")


def _set_stance(table: Table, edit: SetStance) -> None:
    sides = {table.rules.side(edit.power), table.rules.side(edit.other)}
    if len(sides) == 1 or NEUTRAL in sides:
        raise Refusal('War and peace are between powers of opposite sides. First use "set side POWER to SIDE".')
    table.relations = [each for each in table.relations if {*each.powers} != {edit.power, edit.other}]
    table.relations += [Relation((edit.power, edit.other), "peace")] if edit.stance == "peace" else []


def _set_side(table: Table, edit: SetSide) -> None:
    if edit.side == NEUTRAL and edit.power == table.power:
        raise Refusal(f"{edit.power} is to play, so it cannot be made neutral now.")
    table.sides[edit.power] = edit.side
    if edit.side == table.edition.powers[edit.power].side:
        del table.sides[edit.power]
    table.relations = [each for each in table.relations if edit.power not in each.powers]
