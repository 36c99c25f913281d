"""A chart of forces, as an operation prints it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from adjudicator.edition import Edition
from adjudicator.limits import MAX_COUNT
from adjudicator.marks import Mark
from adjudicator.movement.decks import housed
from adjudicator.names import Kind, Power, Space
from adjudicator.rulebook.checks.names import unknown
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, Stack
from adjudicator.wording import quoted

OPENED = "opened"  # a mark on a place that has had its units, whose text is the id of their rule


class Deploy(Action, frozen=True, eq=False, kw_only=True):
    """Sets out a `chart` of free units by place, such as `Malta = { "ace fighter" = 1 }`, for each place's holder.

    Ships listed under a territory go beside it, and aircraft that find no deck go ashore. What has no room is lost.
    """

    does = "deploy"

    chart: dict[str, dict[str, Annotated[int, Meta(ge=1, le=MAX_COUNT)]]]
    to: Powers | None = None  # the first of these has them instead, or with none the holder, where the land is friendly
    once: bool = False  # in each place, as soon as somebody holds it

    def faults(self, edition: Edition) -> Iterator[str]:
        for place, units in self.chart.items():
            yield from (f"there is no place called {quoted(term)}" for term in Places(place).unknown(edition))
            for kind, tokens in map(_unit, units):
                yield from unknown(kind, Kind, edition)
                yield from unknown(tokens, tuple[TokenName, ...], edition)

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        chosen = next(iter(self.to.listed(scene)), scene.holder) if self.to else None
        opened = {mark.space for mark in turn.marks.find(OPENED, text=scene.rule.id)} if self.once else set()
        for place, units in self.chart.items():
            for space in (space for space in Places(place).listed(scene) if space not in opened):
                host = (chosen or scene.holder) if turn.board.is_sea(space) else turn.control[space]
                if host and (not chosen or (turn.rules.allied(chosen, host) and turn.rules.in_the_war(chosen))):
                    if self.once:
                        turn.marks.add(Mark(OPENED, space=space, text=scene.rule.id))
                    # The decks come before the aircraft that need them.
                    for name in sorted(units, key=lambda name: turn.edition.units[_unit(name)[0]].domain == "air"):
                        _set_out(scene, space, chosen or host, name, units[name])


def _unit(name: str) -> tuple[Kind, tuple[str, ...]]:
    *tokens, kind = name.split() or [""]
    return Kind(kind), tuple(sorted(tokens))


def _set_out(scene: Scene, space: Space, owner: Power, name: str, count: int) -> None:
    turn, board, (kind, tokens) = scene.turn, scene.turn.board, _unit(name)
    unit = turn.edition.units[kind]
    shares: list[tuple[Space | None, int]] = [(space, count)]
    if unit.domain == "structure":
        built = sum(piece.type.name == kind for piece in turn.pieces[space])
        shares = [(space, min(count, (1 if unit.can(Ability.PRODUCES) else unit.most) - built))]
    elif unit.domain == "sea" and not board.is_sea(space):
        shares = [(min(board.zones_beside(space), key=lambda zone: _enemies(turn, owner, zone), default=None), count)]
    elif unit.domain == "air" and board.is_sea(space) and not unit.has(Trait.LANDS_ON_WATER):
        aboard = _deck_room(turn, space, Stack(owner, kind, count, tokens=tokens))
        shares = [(space, aboard), (_shore(turn, owner, space), count - aboard)]
    for there, number in shares:
        if there and number > 0 and board[there].admits(unit.domain):
            muster(turn, owner, there, {kind: number}, tokens, scene.rule.id)


def _enemies(turn: Turn, power: Power, zone: Space) -> int:
    return sum(turn.rules.at_war(power, piece.power) for piece in turn.pieces.get(zone, ()))


def _deck_room(turn: Turn, zone: Space, wanted: Stack) -> int:
    friends = [piece for piece in turn.pieces[zone] if turn.rules.allied(wanted.power, piece.power)]
    decks = [deck for ship in friends for deck in ship.decks]
    planes = [unit for piece in friends for unit in (piece, *piece.cargo) if unit.flies]
    newcomers = [turn.new_piece(wanted, zone) for _ in range(wanted.count)]
    return len(housed([*planes, *newcomers], decks)) - len(housed(planes, decks))


def _shore(turn: Turn, power: Power, zone: Space) -> Space | None:
    """The nearest of its own territories, or of an ally's that are nearer still."""
    distances = turn.board.distances(zone, "air")
    friendly = (space for space in distances if turn.rules.allied(power, turn.control[space]))
    return min(friendly, key=lambda space: (distances[space], turn.control[space] != power, space), default=None)
