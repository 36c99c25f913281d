"""The Propaganda operation: opening a centre, and paying for its roll."""

from dataclasses import replace

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Power
from adjudicator.rulebook.force import book_of, holds, in_force
from adjudicator.rulebook.mechanisms.centre import CENTRE, FUNDED, Centre, centres_of, sites_for, unfunded
from adjudicator.rulebook.mechanisms.grant import gain
from adjudicator.rulebook.mechanisms.muster import DUE, musters_of
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import counted, sentence, series


def _table(turn: Turn, power: Power) -> list[Rule]:
    """Raises Refusal."""
    if not (tables := [each.table for each, _ in in_force(turn, Centre, power) if each.table]):
        raise Refusal(f"{power} has no table of propaganda.")
    return [book_of(turn).rules[rule_id] for rule_id in tables[-1]]


def _pays(scene: Scene) -> bool:
    """Whether the power to play could meet the die. A rehearsal has no die, and goes on as if it could."""
    turn = scene.turn
    price = sum(scene.roll("propaganda/cost"))
    if price > turn.treasury[turn.power]:
        scene.note(f"{turn.power} cannot pay {counted(price, 'IPC')}, and gets nothing")
        return False
    if price:
        turn.pay(turn.power, price, scene.rule.id)
    return True


def open_centre(scene: Scene) -> None:
    turn, power, space = scene.turn, scene.power, scene.space
    _table(turn, power)
    held, allowed = centres_of(turn, power), list(in_force(turn, Centre))
    if len(held) >= len(allowed):
        raise Refusal(sentence(f"{power} may open no more centres, as it has {series(held) or 'leave for none'}"))
    if space not in (sites := sites_for(turn, power)):
        where = f"can be in {series(sites, 'or')}, not {space}" if sites else "has no site that it holds"
        raise Refusal(sentence(f"The next centre of {power} {where}"))
    if _pays(scene):
        turn.marks.add(Mark(CENTRE, space=space))
        scene.note(f"{power} opened a centre in {space}")


def fund_centre(scene: Scene) -> None:
    turn, owner = scene.turn, scene.terms.power or scene.power
    table, centres = _table(turn, owner), centres_of(turn, owner)
    if not centres or scene.space not in (None, *centres):
        raise Refusal(sentence(f"{owner} has no propaganda centre{f' in {scene.space}' if scene.space else ''}"))
    turn.marks.remove(mark for mark in turn.marks.find(FUNDED) if mark.number != turn.start.round)
    if not (idle := [centre for centre in unfunded(turn, owner) if scene.space in (None, centre)]):
        raise Refusal(f"The propaganda of {owner} has had its roll in this round.")
    turn.marks.add(Mark(FUNDED, owner, idle[0], number=turn.start.round))
    if _pays(scene):
        _roll_formation(replace(scene, holder=owner, power=owner, space=idle[0]), table)


def _can_come(scene: Scene) -> bool:
    if scene.rule.id in book_of(scene.turn).missing:
        return False
    awaited = len(scene.turn.marks.find(DUE, text=scene.rule.id))
    return any(each.spaces(scene) and not each.is_at_its_most(scene, awaited) for each in musters_of(scene.rule)[:1])


def _roll_formation(scene: Scene, table: list[Rule]) -> None:
    turn, power = scene.turn, scene.holder
    open_faces = {face for face, rule in enumerate(table, 1) if _can_come(replace(scene, rule=rule))}
    while open_faces and (faces := scene.roll("propaganda", sides=len(table))):
        if faces[0] in open_faces:
            rule = table[faces[0] - 1]
            scene.note(f"{power} rolled {rule.name}")
            if holds(turn, power, rule.id):  # to hold it twice would double its other effects
                turn.advantages[power] = tuple(each for each in turn.advantages[power] if each != rule.id)
            gain(turn, power, rule, scene.space)
            return
