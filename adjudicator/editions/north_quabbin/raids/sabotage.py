"""Sabotage missions: declaring them, being seen, and the guards' fire."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import Battery, in_rolling_order
from adjudicator.editions.north_quabbin.guns.coast import use_up
from adjudicator.editions.north_quabbin.raids.approach import find_way
from adjudicator.errors import Refusal
from adjudicator.movement.selection import spelt_out, take_each
from adjudicator.names import Space, alphabetical
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.approach import Approach, Way
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Figure, Trait
from adjudicator.turn import Turn
from adjudicator.wording import sentence

Deed = Callable[[Battle], None]


class _Mission(NamedTuple):
    scene: Scene
    target: Space
    way: Way
    party: list[Piece]
    craft: list[Piece]
    deed: Deed


class _Declared(list[_Mission]):
    pass


def _approach(turn: Turn, way: Way, target: Space) -> tuple[Approach, Scene] | None:
    """Of several, the most dangerous."""
    found = [each for each in in_force(turn, Approach, space=target) if each[0].by == way]
    return min(found, key=lambda each: each[0].unseen / each[0].sides, default=None)


def _party(scene: Scene, origin: Space, skill: Trait) -> list[Piece]:
    turn = scene.turn
    present = [*turn.mine(origin), *turn.my_cargo(origin)]

    def hindrance(unit: Piece) -> str | None:
        if not unit.has(skill):
            what = "ships" if skill is Trait.SABOTAGES_SHIPS else "on land"
            return f"{' '.join([*unit.tokens, unit.type.many]).capitalize()} cannot sabotage {what}."
        return unit.stopped

    picks = spelt_out(scene.terms.units, (unit.type.name for unit in present if unit.has(skill)))
    party = take_each(turn, picks, present, hindrance, where=f"in {origin}")
    if not party:
        raise Refusal(sentence(f"{turn.power} has no saboteur in {origin}"))
    return party


def declare(scene: Scene, deed: Deed, skill: Trait = Trait.SABOTAGES) -> None:
    """They end where they began, so no piece is moved. Raises Refusal."""
    turn, origin, target = scene.turn, scene.terms.origin, scene.terms.destination
    assert origin and target
    party = _party(scene, origin, skill)
    way, craft = find_way(turn, party, origin, target, scene.terms.words)
    if not _approach(turn, way, target):
        raise Refusal(f"In this game no saboteur comes by {way}.")
    if way != "land" and any(unit.has(Trait.SABOTAGES_FROM_AFAR) for unit in party):
        raise Refusal(f"{listing(party)} can strike only over a land border.")
    for piece in (*party, *craft):
        piece.mission, piece.stopped = "special", "A sabotage mission is the whole turn of all who go on it."
    turn.notes(_Declared).append(_Mission(scene, target, way, party, craft, deed))
    carried = f", with {listing(craft)}" if craft else ""
    scene.note(f"{listing(party)} set out from {origin} for {target} {_manner(way)}{carried}")


def _manner(way: Way) -> str:
    return way if way == "underwater" else f"by {way}"


def targets(turn: Turn) -> list[Space]:
    return [mission.target for mission in turn.notes(_Declared)]


def run_missions(defences: Sequence[Deed], turn: Turn) -> None:
    earlier: Counter[Space] = Counter()
    for mission in sorted(turn.notes(_Declared), key=lambda mission: alphabetical(mission.target)):
        at_sea = turn.board.is_sea(mission.target)
        guards = [unit for unit in turn.defenders(mission.target) if unit.type.domain == ("sea" if at_sea else "land")]
        if not (turn.enemies(mission.target) if at_sea else turn.is_hostile(mission.target)):
            mission.scene.note(f"the saboteurs turned back, since nothing of the enemy's is left in {mission.target}")
            continue
        battle = Battle(turn, mission.target, mission.party, guards)
        battle.round = earlier[mission.target]  # so that each mission's choices have their own names
        earlier[mission.target] += 1
        battle.announce(raid=True, rule="sabotage")
        if all(unit.has(Trait.SABOTAGES_FROM_AFAR) for unit in mission.party):
            steps = [mission.deed]
        elif _is_seen(turn, mission):
            steps = [*defences, mission.deed]
        else:
            steps = [mission.deed, *(() if at_sea else defences)]
        for step in steps:
            if battle.attacker.pieces:
                step(battle)
        battle.conclude("raided")
        use_up(turn, [piece for piece in (*battle.attacker.pieces, *mission.craft) if piece.has(Trait.SPENT_BY_RAID)])


def _is_seen(turn: Turn, mission: _Mission) -> bool:
    if not (found := _approach(turn, mission.way, mission.target)):
        return True
    approach, scene = found
    is_certain = not 0 < approach.unseen < approach.sides
    faces = () if is_certain else scene.roll(f"{mission.target}/sabotage/unseen", sides=approach.sides)
    is_seen = max(faces, default=1) > approach.unseen
    scene.note(f"the saboteurs came {_manner(mission.way)}, and were {'' if is_seen else 'not '}seen")
    return is_seen


def guards_fire(battle: Battle) -> None:
    """Each guard rolls for each saboteur."""
    saboteurs = battle.attacker.pieces
    shots = (
        Battery(
            1 + unit.figures.get(Figure.GUARD_VALUE, 0),
            unit,
            count * len(saboteurs) * (1 + unit.figures.get(Figure.GUARD_DICE, 0)),
        )
        for unit, count in battle.defender.force.items()
    )
    hits = sum(battle.roll(battle.defender, f"{battle.space}/sabotage/guards", in_rolling_order(shots), "guards"))
    battle.take_hits(battle.attacker, {frozenset(battle.attacker.force): hits}, "guards")
    battle.remove_casualties(battle.attacker)
