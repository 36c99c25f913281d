"""Capturing a territory, in steps that can each be repealed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from adjudicator.capture import change_control, seize_equipment
from adjudicator.names import Power, Space
from adjudicator.rulebook.force import book_of, happen
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.politics.handover import claimants, expel, restore
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn


@dataclass
class Conquest:
    turn: Turn
    territory: Space
    captor: Power
    owner: Power | None = None  # for whom it is liberated

    @property
    def is_capital(self) -> bool:
        """Whether it is a seat of that owner's government."""
        owner, turn = self.owner, self.turn
        return bool(owner and self.territory in (turn.board.capitals.get(owner), *turn.rules.capitals.get(owner, ())))


def find_first_owner(conquest: Conquest) -> None:
    turn = conquest.turn
    friends = (each for each in claimants(turn, conquest.territory) if turn.rules.allied(conquest.captor, each))
    conquest.owner = next(friends, None)


def hold_in_trust(conquest: Conquest) -> None:
    """The liberator keeps it while the owner has no capital to govern from."""
    if conquest.owner and not (conquest.is_capital or conquest.turn.holds_capital(conquest.owner)):
        conquest.owner = None


def occupy(conquest: Conquest) -> None:
    turn = conquest.turn
    if conquest.captor == turn.power:
        turn.captured.add(conquest.territory)
    rule = "liberation" if conquest.owner else "capture"
    change_control(turn, conquest.territory, conquest.owner or conquest.captor, rule)


def take_grey_pieces(conquest: Conquest) -> None:
    seize_equipment(conquest.turn, conquest.territory)


def restore_government(conquest: Conquest) -> None:
    if conquest.owner and conquest.is_capital:
        restore(conquest.turn, conquest.owner)
        happen(conquest.turn, Moment.LIBERATION, conquest.owner, space=conquest.territory, other=conquest.captor)


def send_bystanders_home(conquest: Conquest) -> None:
    """The units of a power at peace with the captor took no part in the battle."""
    turn, captor = conquest.turn, conquest.captor
    involved = turn.local_foes.get(conquest.territory, set()) | {
        power for power in turn.edition.powers if turn.rules.at_war(captor, power)
    }
    rule = book_of(turn).of_part(send_bystanders_home)
    expel(Scene(turn, rule, captor, captor, conquest.territory), [conquest.territory], sparing=involved)


def _capture(steps: Sequence[Callable[[Conquest], None]], turn: Turn, territory: Space, captor: Power) -> None:
    """Nothing is taken from a neutral or a power at peace, however the captor came to be there."""
    holder = turn.control[territory]
    is_hostile = turn.rules.at_war(captor, holder) or (captor == turn.power and turn.is_hostile(territory))
    if is_hostile or not (holder or turn.is_neutral(territory)):
        conquest = Conquest(turn, territory, captor)
        for step in steps:
            step(conquest)


CAPTURE = partial(
    _capture, (find_first_owner, hold_in_trust, occupy, take_grey_pieces, restore_government, send_bystanders_home)
)
