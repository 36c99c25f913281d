"""Free tokens for units that are on the board."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.mechanism import NO_EFFECTS, Action, Effects
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.wording import counted, sentence

ANYWHERE = Places("anywhere")


class Award(Action, frozen=True, eq=False, kw_only=True):
    """The holder's units of `to`, in this battle or `within` some places, gain a token, or with `erase` give it up.

    They are taken in alphabetical order of space, up to any `total`. An order names the space and the number.
    """

    does = "award"

    token: TokenName
    to: Units
    within: Places | None = None  # by default this battle's survivors, or else anywhere
    erase: bool = False
    total: int | None = None  # that the rule ever gives
    share: str = ""  # awards of one rule count towards one total, unless this differs
    then: Effects = NO_EFFECTS  # once for each unit, in its space

    @property
    def _tally(self) -> str:
        return f"award {self.share}".strip()

    def _left(self, scene: Scene) -> int | None:
        given = scene.turn.marks.total(scene.rule.id, scene.holder, text=self._tally)
        return None if self.total is None else self.total - given

    def could_act(self, scene: Scene) -> bool:
        return self._left(scene) != 0

    def act(self, scene: Scene) -> None:
        turn, left = scene.turn, self._left(scene)
        if left == 0 and not scene.terms.space:
            return
        pieces = list(self._candidates(scene))[:left]
        if scene.terms.space:
            if (wanted := scene.terms.number or 1) > len(pieces):
                most = counted(len(pieces), "more unit")
                raise Refusal(sentence(f"{scene.rule.name} can mark {most} in {scene.space}") + f" {scene.rule.text}")
            pieces = pieces[:wanted]
        for space in dict.fromkeys(piece.space for piece in pieces):
            units = listing(piece for piece in pieces if piece.space == space)
            scene.note(f"{units} in {space} {'gave up' if self.erase else 'gained'} the {self.token} token")
        for piece in pieces:
            piece.tokens = tuple(sorted({*piece.tokens} ^ {self.token}))
        turn.outfit(pieces)
        if pieces and self.total is not None:
            turn.marks.add(Mark(scene.rule.id, scene.holder, text=self._tally, number=len(pieces)))
        for piece in pieces:
            self.then.act(replace(scene, space=piece.space))

    def _candidates(self, scene: Scene) -> Iterator[Piece]:
        if scene.side and not self.within:
            present = [*scene.side.pieces, *scene.side.withdrawn]
        else:
            spaces = (self.within or ANYWHERE).listed(scene)
            present = [piece for space in spaces for piece in scene.turn.pieces.get(space, ())]
        ours = (each for each in present if each.power == scene.holder and (self.token in each.tokens) == self.erase)
        return (piece for piece in ours if self.to.covers(piece.type))
