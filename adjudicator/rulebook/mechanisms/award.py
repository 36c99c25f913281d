"""Free tokens for units that are on the board."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.economy.yards import fit
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.wording import counted, quoted, sentence


class Award(Action, frozen=True, eq=False, kw_only=True):
    """The holder's units of `to` that are `within` some places gain a token, until the rule has given its `total`.

    They are taken in alphabetical order of space. An order names the space and the number. In a battle, only those
    that have survived it are meant.
    """

    does = "award"

    token: str
    to: Units
    within: Places = Places("anywhere")
    total: int | None = None
    share: str = ""  # awards of one rule count towards one total, unless this differs

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.token not in edition.tokens:
            yield f"there is no token called {quoted(self.token)}"

    def act(self, scene: Scene) -> None:
        turn, use = scene.turn, f"award {self.share}".strip()
        left = None if self.total is None else self.total - turn.marks.total(scene.rule.id, scene.holder, text=use)
        if left == 0 and not scene.terms.space:
            return
        pieces = list(self._candidates(scene))[:left]
        if scene.terms.space:
            if (wanted := scene.terms.number or 1) > len(pieces):
                most = counted(len(pieces), "more unit")
                raise Refusal(sentence(f"{scene.rule.name} can mark {most} in {scene.space}") + f" {scene.rule.text}")
            pieces = pieces[:wanted]
        for space in dict.fromkeys(piece.space for piece in pieces):
            scene.note(f"{listing(p for p in pieces if p.space == space)} in {space} gained the {self.token} token")
        for piece in pieces:
            fit(turn, piece, self.token)
        if pieces and self.total is not None:
            turn.marks.add(Mark(scene.rule.id, scene.holder, text=use, number=len(pieces)))

    def _candidates(self, scene: Scene) -> Iterator[Piece]:
        if scene.side:
            present = [*scene.side.pieces, *scene.side.withdrawn]
        else:
            present = [piece for space in self.within.listed(scene) for piece in scene.turn.pieces.get(space, ())]
        ours = (piece for piece in present if piece.power == scene.holder and self.token not in piece.tokens)
        return (piece for piece in ours if self.to.includes(scene, piece.type))
