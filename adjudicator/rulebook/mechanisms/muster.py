"""Units and tokens that appear without being bought."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple

from adjudicator.edition import Edition
from adjudicator.events import Placed
from adjudicator.limits import MAX_COUNT, MAX_UNITS
from adjudicator.marks import Mark
from adjudicator.names import Kind, Power, Space
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import NO_EFFECTS, Action, Effects
from adjudicator.rulebook.mechanisms.quota import Quota
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units
from adjudicator.turn import Turn
from adjudicator.units import Stack
from adjudicator.wording import sentence

DUE = "due"  # a mark for a muster that awaits its order. Its text is the rule's id, and its number says which muster
PHASE_OF = {"set up": "purchase", "raise": "placement"}


class Muster(Action, frozen=True, eq=False, kw_only=True):
    """The holder `gives` itself free units, or puts `tokens` `onto` one that it has, in one space of `into`.

    With an `order`, "raise" or "set up", the holder may choose the space in its next placement or purchase phase.
    """

    does = "muster"

    gives: dict[Kind, Annotated[int, Meta(ge=1, le=MAX_COUNT)]] = {}
    tokens: tuple[TokenName, ...] = ()
    onto: Units | None = None
    to: Powers | None = None  # who may have them instead: the holder if it is one of these, or else the first
    into: Places = Places("here")
    near: Places | None = None  # by default the nearest to these
    everywhere: bool = False  # so many in each space of `into`
    most: int | None = None  # it gives nothing while so many such units are in play
    order: Literal["raise", "set up"] | None = None
    at_once: bool = False  # it comes to the likeliest space, from which the order may shift it
    waits: bool = False  # for a later turn, if no space will do when its order is due
    then: Effects = NO_EFFECTS  # in that space

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.order and self.everywhere:
            yield 'a muster that is "everywhere" leaves no choice for an "order"'

    def offers(self) -> Iterator[dict[str, Any]]:
        if not self.order:
            return
        for what in ("[{rule}]", "{units}"):
            shape = f"{self.order} {what} in {{space}} [for {{power}}]"
            yield {"shape": shape, "phases": [PHASE_OF[self.order]], "effects": [{"does": "claim"}]}

    def act(self, scene: Scene) -> None:
        if self.is_at_its_most(scene):
            return
        if self.order and not self.at_once:
            self._await_order(scene, scene.space)
            return
        spaces = self.spaces(scene)
        for space in spaces if self.everywhere or not spaces else [self.likeliest(scene, spaces)]:
            self.deliver(scene, space, self.owners(scene)[0])
            if self.order:
                self._await_order(scene, space)

    def _await_order(self, scene: Scene, space: Space | None) -> None:
        scene.turn.marks.add(Mark(DUE, scene.holder, space, scene.rule.id, musters_of(scene.rule).index(self)))

    def is_at_its_most(self, scene: Scene, awaited: int = 0) -> bool:
        if self.most is None:
            return False
        units = (unit for pieces in scene.turn.pieces.values() for piece in pieces for unit in (piece, *piece.cargo))
        if self.tokens:
            return sum({*self.tokens} <= {*unit.tokens} for unit in units) + awaited >= self.most
        owners = self.owners(scene)
        return sum(unit.type.name in self.gives and unit.power in owners for unit in units) + awaited >= self.most

    def owners(self, scene: Scene) -> list[Power]:
        """The default first."""
        listed = self.to.listed(scene) if self.to else []
        return sorted(listed, key=lambda power: power != scene.holder) or [scene.holder]

    def spaces(self, scene: Scene) -> list[Space]:
        """Those of `into` that can take what it gives."""
        spaces = [space for space in self.into.listed(scene) if self._has_room(scene.turn, space)]
        return [space for space in spaces if not self.onto or self._bearers(scene, space)]

    def _has_room(self, turn: Turn, space: Space) -> bool:
        for kind, count in self.gives.items():
            unit, there = turn.edition.units[kind], turn.pieces.get(space, ())
            if not turn.board[space].admits(unit.domain):
                return False
            count += sum(piece.type.name == kind for piece in there)
            if unit.domain == "structure" and count > unit.most:
                return False
            if count > turn.value_of(space) and any(each.by_value for each, _ in in_force(turn, Quota, unit=unit)):
                return False
        return True

    def _bearers(self, scene: Scene, space: Space) -> list[Piece]:
        own = (piece for piece in scene.turn.pieces.get(space, ()) if piece.power == scene.holder)
        fit = (piece for piece in own if self.onto and self.onto.covers(piece.type))
        return sorted((each for each in fit if not {*self.tokens} & {*each.tokens}), key=lambda each: len(each.tokens))

    def likeliest(self, scene: Scene, spaces: list[Space]) -> Space:
        """A structure goes to the richest land without one. Units go to the capital, a factory, or else the front."""
        turn, board = scene.turn, scene.turn.board
        goals = self.near.listed(scene) if self.near else []
        front = [space for space, power in turn.control.items() if turn.rules.at_war(scene.holder, power)]
        builds = [kind for kind in self.gives if turn.edition.units[kind].domain == "structure"]

        def distance(space: Space, others: list[Space]) -> int:
            return min((board.distance(space, other, "air") for other in others), default=0)

        def rank(space: Space) -> tuple[int, ...]:
            if builds:
                built = sum(piece.type.name in builds for piece in turn.pieces.get(space, ()))
                return distance(space, goals), built, -turn.value_of(space)
            ashore = board[space].neighbours if board.is_sea(space) else (space,)
            held = [each for each in ashore if turn.control[each] == scene.holder]
            is_capital = any(each in turn.rules.capitals.get(scene.holder, ()) for each in held)
            has_factory = any(map(turn.factory, held))
            return distance(space, goals), space in front, not is_capital, not has_factory, distance(space, front)

        return min(spaces, key=rank)

    def deliver(self, scene: Scene, space: Space, owner: Power) -> None:
        turn, there = scene.turn, replace(scene)
        if sum(map(len, turn.pieces.values())) + sum(self.gives.values()) > MAX_UNITS // 2:
            scene.note(f"no units are given while the board holds {MAX_UNITS // 2:,}")
            return
        there.space, there.pieces = space, muster(turn, owner, space, self.gives, self.tokens, scene.rule.id)
        if self.at in (Moment.CAPTURE, Moment.BATTLE_END):
            for piece in there.pieces:
                piece.stopped = sentence(f"Units that {scene.rule.name} has just raised do not move in this turn")
        for bearer in self._bearers(scene, space)[:1]:
            was = listing([bearer])
            turn.retoken(bearer, self.tokens)
            there.note(f"{was} in {space} became {listing([bearer])}")
        self.then.act(there)


def muster(
    turn: Turn, power: Power, space: Space, units: Mapping[Kind, int], tokens: tuple[str, ...] = (), rule: str = ""
) -> list[Piece]:
    """The report credits them to the rule with this id."""
    wanted = [Stack(power, kind, count, tokens=tuple(sorted(tokens))) for kind, count in units.items()]
    pieces = [turn.new_piece(stack, space) for stack in wanted for _ in range(stack.count)]
    for piece in pieces:
        give_to_host(turn, piece)
    if pieces:
        turn.pieces[space] += pieces
        turn.emit(Placed(space, stacks(pieces), rule=rule or "placement"))
    return pieces


def give_to_host(turn: Turn, piece: Piece) -> None:
    """A structure belongs to whoever controls its territory, even if an ally built it."""
    if piece.type.domain == "structure" and (host := turn.control[piece.space]) and host != piece.power:
        turn.give(piece, host)


@lru_cache(maxsize=1024)
def musters_of(rule: Rule) -> list[Muster]:
    """However deep they lie in its orders and effects."""
    return list(musters_in(rule))


def musters_in(part: object) -> Iterator[Muster]:
    if isinstance(part, Muster):
        yield part
    inner = astuple(part) if isinstance(part, Struct) else tuple(part.values()) if isinstance(part, dict) else part
    for each in inner if isinstance(inner, tuple | list | Effects) else ():
        yield from musters_in(each)
