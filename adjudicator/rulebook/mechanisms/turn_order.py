"""The order of play."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.names import Power
from adjudicator.position import SETUP
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.wording import quoted


class TurnOrder(Mechanism, frozen=True, eq=False, kw_only=True):
    """The powers play in this order, and the last such rule prevails. With `stage`, these are turns before play."""

    does = "turn-order"

    powers: tuple[Power, ...]
    stage: str = ""
    rank: int = 0  # of a stage among the others

    def faults(self, edition: Edition) -> Iterator[str]:
        if not self.powers or len({*self.powers}) < len(self.powers):
            yield '"powers" lists each power that is to play, once'
        if self.stage == SETUP:
            yield 'the "stage" setup is played by the referee'
        if self.stage and self.stage not in edition.procedure.stages:
            yield f"{edition.title} has no stage {quoted(self.stage)}"
