"""Winning a neutral over."""

from msgspec import Struct

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.phases.purchase import check_capital, funds
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.influence import Influence
from adjudicator.rulebook.mechanisms.leaning import Leaning
from adjudicator.rulebook.politics.neutrals import (
    WON_FREELY,
    Neutral,
    bring_in,
    named_neutral,
    neutral_at,
    patron_against,
)
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import counted

_APPROACHED = "approached"  # the mark on a neutral's capital, for the rest of the turn
_ROLLED_FREELY = "rolled-freely"  # there is one free roll in a turn


def _is_free(turn: Turn, influences: list[Influence]) -> bool:
    return {each.free for each in influences} - {None} == {True} and not turn.marks.find(_ROLLED_FREELY)


class Chances(Struct, frozen=True, forbid_unknown_fields=True):
    joins: int  # on this or more
    defects: int  # on this or less


class Persuade(Action, frozen=True, eq=False, kw_only=True):
    """The power to play pays for a `minor` or a neutral `power`, and rolls once a turn by that neutral's `leaning`."""

    does = "persuade"
    blanks = ("space",)

    minor: int
    power: int
    sides: int = 10
    friendly: Chances
    strict: Chances
    unfriendly: Chances

    def could_act(self, scene: Scene) -> bool:
        turn = scene.turn
        for neutral in filter(None, (neutral_at(turn, space) for space in turn.board.places)):
            influences = [each for each, _ in in_force(turn, Influence, space=neutral.capital)]
            can_pay = turn.market.is_open() and self._cost(neutral, influences) <= turn.treasury[turn.power]
            if can_pay or _is_free(turn, influences):
                return True
        return False

    def act(self, scene: Scene) -> None:
        turn, neutral = scene.turn, named_neutral(scene)
        if turn.marks.find(_APPROACHED, turn.power, neutral.capital):
            raise Refusal(f"{neutral.name} can be approached only once in a turn.")
        patron = patron_against(turn, neutral, turn.power)
        found = list(in_force(turn, Influence, space=neutral.capital))
        influences = [each for each, _ in found]
        is_free = _is_free(turn, influences)
        if is_free:
            turn.marks.add(Mark(_ROLLED_FREELY, turn.power, lasts="turn"))
        else:
            self._charge(scene, neutral, self._cost(neutral, influences))
        for each, using in found:
            if each.free is None or is_free:
                using.note(f"applies to {turn.power}'s approach to {neutral.name}")
        turn.marks.add(Mark(_APPROACHED, turn.power, neutral.capital, lasts="turn"))

        dice = max((each.dice for each in influences), default=1)
        if not (faces := scene.roll(f"{neutral.capital}/persuasion", dice, self.sides)):
            return
        score, chances = max(faces) + sum(each.bonus for each in influences), self._chances(scene, neutral)
        if score >= chances.joins:
            bring_in(scene, neutral, turn.power)
            if is_free:
                turn.marks.add(Mark(WON_FREELY, turn.power))
        elif score <= chances.defects and not is_free:
            bring_in(scene, neutral, patron)
        else:
            scene.note(f"{neutral.name} stayed neutral")

    def _cost(self, neutral: Neutral, influences: list[Influence]) -> int:
        discount = max((each.discount for each in influences), default=0)
        return max((self.power if neutral.power else self.minor) - discount, 0)

    def _charge(self, scene: Scene, neutral: Neutral, cost: int) -> None:
        turn = scene.turn
        check_capital(turn)
        if cost > turn.treasury[turn.power]:
            turn.object(Refusal(f"Persuading {neutral.name} costs {counted(cost, 'IPC')} and {funds(turn)}."))
        turn.pay(turn.power, cost, scene.rule.id)

    def _chances(self, scene: Scene, neutral: Neutral) -> Chances:
        for leaning, _ in in_force(scene.turn, Leaning, space=neutral.capital):
            if leaning.favours:
                return self.friendly if leaning.favours.includes(scene, scene.turn.power) else self.unfriendly
        return self.strict
