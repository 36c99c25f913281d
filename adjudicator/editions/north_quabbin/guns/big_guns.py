"""Rail and siege guns, which fire into the next territory, and sometimes fall short."""

from collections import defaultdict
from collections.abc import Collection

from adjudicator.battle.battle import Battle
from adjudicator.editions.north_quabbin.guns.bombardment import bombard, shots_of
from adjudicator.editions.north_quabbin.raids.damage import check_hostile
from adjudicator.errors import Refusal
from adjudicator.events import Fired
from adjudicator.movement.selection import matching, spelt_out, take
from adjudicator.names import Space, alphabetical
from adjudicator.orders.terms import Pick
from adjudicator.pieces import Piece, listing, tally
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.wording import a, sentence

_SHORT_ROUND = 6


class _Laid(defaultdict[Space, dict[Piece, int | None]]):
    """The guns that fire on each territory, with the lines that say so."""

    def __init__(self) -> None:
        super().__init__(dict)


class _Misfires(dict[Battle, int]):
    """How many of the turn's events have been searched for each battle."""


def guns_ordered(scene: Scene) -> list[Piece]:
    """By default all that are there. They stay where they are. Raises Refusal."""
    turn, origin, target = scene.turn, scene.terms.origin, scene.terms.destination
    assert origin and target
    if turn.board.is_sea(target) or turn.board.is_sea(origin):
        raise Refusal('Big guns fire only from land at land. Ships use "bombard UNITS from ZONE to LAND".')
    if not (turn.board.borders(origin, target) or {origin, target} in turn.board.straits):
        raise Refusal(f"Big guns reach the next territory, or over a strait, and {target} is neither from {origin}.")
    check_hostile(turn, target)
    guns = [gun for piece in turn.mine(origin) for gun in (piece, *piece.cargo) if gun.has(Trait.SHELLS)]
    if not guns:
        reason = sentence(f"{turn.power} has no gun that can shell from {origin}")
        raise Refusal(f"{reason} That takes a siege gun, or a rail gun with its train.")

    def hindrance(gun: Piece) -> str | None:
        if gun in turn.notes(_Laid)[target]:
            return "An earlier line has laid it on that territory."
        is_laid = any(gun in laid for laid in turn.notes(_Laid).values())
        if gun.has_travelled or (gun.stopped and not is_laid):
            return gun.stopped or "A gun that has moved cannot shell."
        return None

    picks = spelt_out(scene.terms.units or (Pick(None, 0, "all but"),), (gun.type.name for gun in guns))
    idle_first = sorted(guns, key=lambda gun: bool(gun.stopped))
    taken = [
        gun for pick in picks for gun in take(turn, pick, matching(pick, idle_first), hindrance, where=f"in {origin}")
    ]
    if not taken:
        raise Refusal(sentence(f"No gun in {origin} is free to fire. {hindrance(guns[0]) or ''}".strip()))
    return list(dict.fromkeys(taken))


def shell(scene: Scene) -> None:
    assert scene.terms.destination
    guns = guns_ordered(scene)
    scene.note(f"{listing(guns)} in {scene.terms.origin} will shell {scene.terms.destination}")
    for gun in guns:
        gun.stopped = "A gun that fires does not move in that turn."
        scene.turn.notes(_Laid)[scene.terms.destination][gun] = scene.turn.line


def is_shelled(turn: Turn, territory: Space) -> bool:
    return bool(turn.notes(_Laid).get(territory))


def check_targets(turn: Turn, battles: Collection[Space]) -> None:
    laid = turn.notes(_Laid)
    for target in [target for target in laid if target not in battles]:
        for gun, line in laid[target].items():
            if sum(gun in guns for guns in laid.values()) > 1:
                rule = f"{a(gun.type.name).capitalize()} supports any battles beside it, or else has one target"
                turn.fault(line, sentence(f"{rule}, and there is no battle in {target}"))


def _fire(battle: Battle, guns: list[Piece]) -> None:
    bombard(battle, shots_of(guns), "shells", "shelling", threat="shelling")


def shell_quiet_territories(turn: Turn, battles: Collection[Space]) -> None:
    for target, guns in sorted(turn.notes(_Laid).items(), key=lambda each: alphabetical(each[0])):
        if guns and target not in battles and (defenders := turn.defenders(target)):
            battle = Battle(turn, target, list(guns), defenders)
            battle.announce(raid=True, rule="shelling")
            _fire(battle, list(guns))
            battle.conclude("raided")


def supporting_guns(battle: Battle) -> None:
    battle.turn.notes(_Misfires)[battle] = len(battle.turn.events)
    _fire(battle, list(battle.turn.notes(_Laid).get(battle.space, ())))
    misfires(battle)


def misfires(battle: Battle) -> None:
    """Each 6 that a big gun has just rolled hits a land unit of its own side, other than such a gun."""
    turn, searched = battle.turn, battle.turn.notes(_Misfires)
    start, searched[battle] = searched.get(battle, len(turn.events)), len(turn.events)
    volleys = [event for event in turn.events[start:] if isinstance(event, Fired)]
    for side in battle.sides:
        short = sum(
            shots.faces.count(_SHORT_ROUND)
            for volley in volleys
            for shots in volley.shots
            if volley.role == side.role and (unit := turn.edition.units.get(shots.unit)) and unit.has(Trait.MISFIRES)
        )
        friends = [piece for piece in side.standing if piece.type.domain == "land" and not piece.has(Trait.MISFIRES)]
        if short and friends and not turn.rehearsal:
            battle.take_hits(side, {frozenset(tally(friends)): short}, f"misfire after {volleys[-1].rule}", friends)
            battle.remove_casualties(side)
