"""What a rule is asked about: who, where, which unit and in which battle."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from adjudicator.events import Noted, Rolled
from adjudicator.names import Power, Space
from adjudicator.orders.terms import Terms
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import Stacks, UnitType
from adjudicator.wording import sentence

if TYPE_CHECKING:
    from adjudicator.battle.battle import Battle, Side
    from adjudicator.rulebook.rule import Rule

NO_TERMS = Terms()


class Facts(TypedDict, total=False):
    """The fields of a Scene that whoever asks may give."""

    space: Space | None
    other: Power | None
    unit: UnitType | None
    piece: Piece | None
    pieces: Sequence[Piece]
    battle: "Battle | None"
    side: "Side | None"
    terms: Terms


def in_battle(battle: "Battle", side: "Side", piece: Piece | None = None, unit: UnitType | None = None) -> Facts:
    """About the whole side, or about one piece of it, by default as the unit that it now is."""
    facts = Facts(space=battle.space, other=battle.enemy_of(side).leader, battle=battle, side=side)
    facts.update(Facts(piece=piece, unit=unit or piece.type) if piece else Facts(pieces=side.pieces))
    return facts


@dataclass(slots=True)
class Scene:
    turn: Turn
    rule: "Rule"
    holder: Power  # of the rule. One that binds everyone is held by its subject
    power: Power  # the subject: whose unit, purchase or turn this is
    space: Space | None = None
    other: Power | None = None  # the opponent or partner
    unit: UnitType | None = None
    piece: Piece | None = None
    pieces: Sequence[Piece] = ()
    battle: "Battle | None" = None
    side: "Side | None" = None  # the subject's
    terms: Terms = NO_TERMS  # of the special order

    def note(
        self,
        news: str,
        *,
        secret: bool = False,
        ipcs: Mapping[Power, int] | None = None,
        gone: Stacks = (),
        come: Stacks = (),
    ) -> None:
        """Tell the report what this rule did, under its name, with any change of money or units that no event has."""
        news, changes = sentence(f"{self.rule.name}: {news}"), tuple(each for each in (ipcs or {}).items() if each[1])
        audience = (self.holder,) if secret else None
        self.turn.emit(Noted(news, self.space, changes, gone, come, rule=self.rule.id, audience=audience))

    def charge(self, power: Power, ipcs: int, news: str, *, to: Power | None = None) -> None:
        """It pays the bank, or another power, and the report is told."""
        changes = Counter({power: -ipcs})
        changes.update({to: ipcs} if to else {})
        for each, change in changes.items():
            self.turn.treasury[each] += change
        self.note(news, ipcs=changes)

    def roll(self, label: str, number: int = 1, sides: int = 6) -> tuple[int, ...]:
        """Dice that no unit fires. In a rehearsal there are none, so the orders are checked as if nothing came of it.

        They must not commit a rehearsal either, or the combat moves after them would count as played.
        """
        if self.turn.rehearsal or not number:
            return ()
        faces = self.turn.roll(label, number, ours=self.holder == self.turn.power, sides=sides)
        self.turn.emit(Rolled(label, faces, rule=self.rule.name))
        return faces
