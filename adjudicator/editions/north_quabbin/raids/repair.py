"""Repairing disabled structures. The price is rolled after the battles, so that no order can be refused by a die."""

from adjudicator.editions.north_quabbin.raids.damage import Target, down, installations, works
from adjudicator.errors import Refusal
from adjudicator.rulebook.force import adjusted
from adjudicator.rulebook.mechanisms.repair_die import RepairDie
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import counted, sentence

_USUAL_DIE = 4


class _Ordered(list[Target]):
    pass


class _Paid(list[Target]):
    pass


def _is_broken(turn: Turn, target: Target) -> bool:
    marked = turn.marks.find(down(target.name), space=target.space)
    return bool(marked) or any(piece.damage for piece in works(turn, target))


def order_repair(scene: Scene) -> None:
    """It may be in a territory that the power means to take this turn."""
    assert scene.space
    target = Target(scene.space, scene.terms.unit or scene.terms.words[-1])
    if not _is_broken(scene.turn, target):
        raise Refusal(sentence(f"There is no disabled {target.name} in {target.space}"))
    if target in scene.turn.notes(_Ordered):
        raise Refusal("An earlier line orders that repair.")
    scene.turn.notes(_Ordered).append(target)


def price_repairs(scene: Scene) -> None:
    turn = scene.turn
    for target in turn.notes(_Ordered):
        space, name = target
        pieces = [piece for piece in works(turn, target) if piece.damage]
        if (pieces[0].power if pieces else turn.control[space]) != turn.power:
            scene.note(f"the {name} in {space} does not belong to {turn.power}, and stays disabled")
            continue
        if pieces:
            sides = adjusted(turn, RepairDie, _USUAL_DIE, space=space, unit=turn.edition.units[pieces[0].type.name])
        else:
            sides = each.repair_die if (each := installations(turn, space).get(name)) else _USUAL_DIE
        price = sum(scene.roll(f"{space}/repair/{name}", sides=sides))
        if price > turn.treasury[turn.power]:
            scene.note(f"{turn.power} lacks the {counted(price, 'IPC')} for the {name} in {space}")
        else:
            turn.treasury[turn.power] -= price
            turn.notes(_Paid).append(target)
            scene.note(f"the {name} in {space} was repaired for {counted(price, 'IPC')}")


def finish_repairs(scene: Scene) -> None:
    turn = scene.turn
    for target in turn.notes(_Paid):
        turn.marks.remove(turn.marks.find(down(target.name), space=target.space))
        broken = [piece for piece in works(turn, target) if piece.damage]
        for piece in broken if broken and turn.edition.units[broken[0].type.name].can(Ability.PRODUCES) else broken[:1]:
            piece.damage = 0
        turn.renew_rules()
