"""Forewarned of an attack, a power moves units into one battle or out of it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from adjudicator.battle.casualties import labelled, labels
from adjudicator.events import Moved
from adjudicator.movement.decks import housed
from adjudicator.movement.paths import objection
from adjudicator.names import Space
from adjudicator.orders.plans import Plan
from adjudicator.phases.combat import Front
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.questions import Choice, Dilemma
from adjudicator.rulebook import reacting
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.redeploy import Redeploy
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability

REINFORCE, PULL_BACK = "reinforce", "pull back"
_USE = "redeploy"


def redeploy(turn: Turn, front: Front) -> None:
    """Battles are offered in alphabetical order, so the first clause that can be carried out is the one that is."""
    for space in front.forces:
        for effect, scene in in_force(turn, Redeploy, space=space):
            if reacting.left(scene, _USE, effect.uses) > 0:
                _Alert(scene, space).offer()


class _Alert:
    """A choice is the space left, the space entered, and then the units."""

    def __init__(self, scene: Scene, battle: Space) -> None:
        self.scene, self.turn, self.battle = scene, scene.turn, battle
        self.beside = self.turn.board[battle].neighbours
        self.refuges = list(filter(self._is_friendly, self.beside))

    def offer(self) -> None:
        if not (self._is_held() and any(map(self._ready, (self.battle, *self.beside)))):
            return
        dilemma = Dilemma(
            clauses=(REINFORCE, PULL_BACK),
            follow=self._follow,
            allows=lambda choice: not choice or self._decoded(choice) is not None,
            wording=self._wording,
            can_fight_on=True,
        )
        choice = reacting.ask(self.scene, _USE, reacting.strictly(dilemma))
        if choice and (pieces := self._decoded(choice)):
            self._carry_out(pieces, Space(choice[0]), Space(choice[1]))

    def _is_friend(self, piece: Piece) -> bool:
        return self.turn.rules.allied(self.scene.holder, piece.power)

    def _is_held(self) -> bool:
        if self.turn.board.is_sea(self.battle):
            return any(map(self._is_friend, self.turn.pieces[self.battle]))
        return self._is_friendly(self.battle)

    def _is_friendly(self, space: Space) -> bool:
        turn, holder = self.turn, self.scene.holder
        if not turn.board.is_sea(space):
            return turn.rules.allied(holder, turn.control[space])
        blockers = (ship for ship in turn.pieces.get(space, ()) if ship.can(Ability.BLOCKS))
        return space not in turn.sea_battles and not any(turn.rules.at_war(holder, ship.power) for ship in blockers)

    def _ready(self, space: Space) -> list[Piece]:
        own = (piece for piece in self.turn.pieces.get(space, ()) if piece.power == self.scene.holder)
        return [piece for piece in own if piece.type.move and not piece.has(Trait.IMMOBILE)]

    @cached_property
    def _own_view(self) -> Turn:
        """The holder's noncombat move on the board as the turn began, whose rules of passage are the ones that bind."""
        start = self.turn.start
        position = replace(self.turn.position(), power=self.scene.holder, units=start.units, control=start.control)
        view = Turn.at(position)
        view.phases_played = next(index for index, phase in enumerate(view.phases) if phase.heading == "noncombat")
        return view

    def _able(self, origin: Space, destination: Space) -> list[Piece]:
        ways = [(there, self.battle) for there in self.beside] + [(self.battle, there) for there in self.refuges]
        return [
            piece
            for piece in (self._ready(origin) if (origin, destination) in ways else ())
            if self.turn.board[destination].admits(piece.type.domain)
            if not objection(self._own_view, piece.type, (origin, destination))
        ]

    def _lawful(self, pieces: Sequence[Piece], origin: Space, destination: Space) -> list[Piece]:
        """Less the aircraft that would have no deck, and the cheapest unit if none would stay to fight."""
        going, there = list(pieces), self.turn.pieces.get(destination, ())
        fighting = [piece for piece in self._ready(origin) if not piece.is_spoils]
        if origin == self.battle and fighting and set(fighting) <= set(going):
            going.remove(min(fighting, key=lambda piece: piece.type.cost))
        if self.turn.board.is_sea(destination):
            fleet = [*filter(self._is_friend, there), *going]
            safe = housed((p for p in fleet if p.flies), (deck for ship in fleet for deck in ship.vacant_decks))
            going = [piece for piece in going if not piece.flies or piece in safe]
        return going

    def _moves(self, plan: Plan) -> Iterator[Choice]:
        for clause in (REINFORCE, PULL_BACK):
            if terms := reacting.terms_of(plan, clause):
                origin, destination = terms.origin or self.battle, terms.destination or self.battle
                wanted = reacting.named(terms.units, self._able(origin, destination))
                if pieces := self._lawful(wanted, origin, destination):
                    yield origin, destination, *labels(pieces)

    def _follow(self, plan: Plan) -> Choice:
        return next(self._moves(plan), ())

    def _decoded(self, choice: Choice) -> list[Piece] | None:
        if len(choice) < 3:
            return None
        origin, destination = Space(choice[0]), Space(choice[1])
        pieces = labelled(choice[2:], self._able(origin, destination))
        is_lawful = pieces and len(set(pieces)) == len(pieces) and self._lawful(pieces, origin, destination) == pieces
        return pieces if is_lawful else None

    def _wording(self) -> str:
        return (
            f'You may use {self.scene.rule.name} here. Answer "fight", "reinforce from SPACE [with UNITS]" or '
            '"pull back [UNITS] to SPACE".'
        )

    def _carry_out(self, pieces: Sequence[Piece], origin: Space, destination: Space) -> None:
        reacting.use_up(self.scene, _USE, "game")
        self.scene.note(f"{self.scene.holder} moved {listing(pieces)} before the battle in {self.battle}")
        for piece in pieces:
            self.turn.put(piece, destination)
        self.turn.emit(Moved(stacks(pieces), (origin, destination), "move", rule=self.scene.rule.id))
        if self.turn.board.is_sea(origin):
            self.turn.leaders.setdefault(origin, self.scene.holder)  # for aircraft whose carrier has left
