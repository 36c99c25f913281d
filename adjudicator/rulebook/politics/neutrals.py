"""Neutral nations: powers that have taken no side, and minors, whose armies are off the board until they are raised."""

from collections import Counter
from typing import NamedTuple

from adjudicator.capture import hand_over
from adjudicator.errors import Refusal
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.leaning import Leaning
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.politics.stances import join, opponents
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn

WON_FREELY = "won-freely"  # the mark of a power that an advantage has gained a neutral
RESERVES = "reserves"  # the mark of a unit, named in its text, that a minor has added to its army


class Neutral(NamedTuple):
    capital: Space
    territories: tuple[Space, ...]
    power: Power | None  # unless it is a minor

    @property
    def name(self) -> str:
        return self.power or self.capital


def neutral_at(turn: Turn, space: Space) -> Neutral | None:
    if not turn.is_neutral(space):
        return None
    if power := turn.control[space]:
        held = tuple(there for there, holder in turn.control.items() if holder == power)
        return Neutral(turn.board.capitals.get(power, space), held, power)
    capital = turn.board[space].colony_of or space
    parts = (there for there, place in turn.board.places.items() if capital in (there, place.colony_of))
    return Neutral(capital, tuple(filter(turn.is_neutral, parts)), None)


def named_neutral(scene: Scene) -> Neutral:
    """The one that an order is aimed at. Raises Refusal."""
    if not (scene.space and (neutral := neutral_at(scene.turn, scene.space))):
        raise Refusal(f"{scene.space} is not neutral.")
    return neutral


def patron_against(turn: Turn, neutral: Neutral, offender: Power) -> Power:
    """The power of the other side that it turns to. Raises Refusal if there is none."""
    rivals = opponents(turn, offender)
    listed = [power for each, _ in in_force(turn, Leaning, offender, space=neutral.capital) for power in each.patrons]
    if not rivals:
        raise Refusal(f"There is no other side for {neutral.name} to join.")
    return next((power for power in listed if power in rivals), rivals[0])


def bring_in(scene: Scene, neutral: Neutral, leader: Power, provoker: Power | None = None) -> None:
    """A power joins the leader's side as itself. A minor's land and army become the leader's."""
    if neutral.power:
        join(scene, neutral.power, leader, provoker)
    else:
        for territory in neutral.territories:
            raise_minor(scene, territory, leader)


def raise_minor(scene: Scene, territory: Space, power: Power) -> None:
    turn = scene.turn
    turn.mobilized.append(territory)
    hand_over(turn, territory, power, "mobilisation")
    army = Counter(turn.board[territory].setup.get(Power(NEUTRAL), {}))
    for mark in turn.marks.find(RESERVES, space=territory):
        army[turn.edition.vocabulary.units.read(mark.text)] += mark.number
        turn.marks.remove([mark])
    muster(turn, power, territory, army, rule=scene.rule.id)
