"""Repairing disabled structures. The price is rolled after the battles, so that no order can be refused by a die."""

from adjudicator.editions.north_quabbin.raids.damage import Target, installations, works
from adjudicator.errors import Refusal
from adjudicator.phases.purchase import check_capital
from adjudicator.pieces import Piece
from adjudicator.rulebook.mechanisms.adjust import USUAL, number_of
from adjudicator.rulebook.mechanisms.disabling import down, out_of_action
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import counted, sentence


class _Ordered(list[Target]):
    pass


class _Paid(list[Target]):
    pass


def _as_one(turn: Turn, target: Target) -> list[Piece]:
    """The pieces that one repair mends: both halves of an upgraded factory."""
    broken = [piece for piece in works(turn, target) if piece.damage]
    return broken if broken and turn.edition.units[broken[0].type.name].can(Ability.PRODUCES) else broken[:1]


def _broken(turn: Turn, target: Target) -> int:
    if pieces := _as_one(turn, target):
        return sum(piece.damage > 0 for piece in works(turn, target)) // len(pieces)
    return len(turn.marks.find(down(target.name), space=target.space))


def order_repair(scene: Scene) -> None:
    """It may be in a territory that the power means to take this turn."""
    assert scene.space
    turn, ordered = scene.turn, scene.turn.notes(_Ordered)
    check_capital(turn)
    picks = [(pick.unit or "structure", pick.count if not pick.is_open else None) for pick in scene.terms.units]
    for name, count in picks or [(scene.terms.words[0], 1)]:
        target = Target(scene.space, name)
        left = _broken(turn, target) - ordered.count(target)
        if left < (count or 1):
            have = f"only {left}" if left else "no"
            raise Refusal(sentence(f"There is {have} disabled {name} left to repair in {scene.space}"))
        ordered += [target] * (left if count is None else count)


def remind_of_repairs(scene: Scene) -> None:
    turn = scene.turn
    for space, name, owner in out_of_action(turn.start):
        if owner == turn.power and turn.market.is_open() and Target(space, name) not in turn.notes(_Ordered):
            turn.warn(f'The {name} in {space} stays disabled, unless you order "repair {name} in {space}".')


def price_repairs(scene: Scene) -> None:
    turn = scene.turn
    for target in turn.notes(_Ordered):
        space, name = target
        pieces = [piece for piece in works(turn, target) if piece.damage]
        if (pieces[0].power if pieces else turn.control[space]) != turn.power:
            scene.note(f"the {name} in {space} does not belong to {turn.power}, and stays disabled")
            continue
        if pieces:
            sides = number_of(turn, "repair-die", space=space, unit=turn.edition.units[pieces[0].type.name])
        else:
            sides = each.repair_die if (each := installations(turn, space).get(name)) else USUAL["repair-die"]
        price = sum(scene.roll(f"{space}/repair/{name}", sides=sides))
        if turn.rehearsal:
            turn.notes(_Paid).append(target)
            scene.note(f"the {name} in {space} will cost a d{sides}, if the cash that is left covers it")
        elif price > turn.treasury[turn.power]:
            scene.note(f"{turn.power} lacks the {counted(price, 'IPC')} for the {name} in {space}")
        else:
            turn.notes(_Paid).append(target)
            scene.charge(turn.power, price, f"the {name} in {space} was repaired for {counted(price, 'IPC')}")


def finish_repairs(scene: Scene) -> None:
    turn = scene.turn
    for target in turn.notes(_Paid):
        turn.marks.remove(turn.marks.find(down(target.name), space=target.space))
        for piece in _as_one(turn, target):
            piece.damage = 0
        turn.renew_rules()
