"""A run of submissions judged offline, with the standing orders and dice that carry from turn to turn."""

from collections.abc import Mapping, Sequence

from adjudicator.dice import Dice, KeyedDice, Roll, ScriptedDice, turn_key
from adjudicator.errors import Remark, Unusable
from adjudicator.judge import Progress, Ruling, enter_dice, judge
from adjudicator.moderation.commands import EnterDice
from adjudicator.names import Power
from adjudicator.orders.plans import Plans
from adjudicator.orders.reader import Script, read_script
from adjudicator.position import SETUP, Position
from adjudicator.standing import amend, clause_faults, idle_clauses, takes_effect


class Match:
    def __init__(self, progress: Progress, dice: str | Mapping[str, Sequence[int]]) -> None:
        """`dice` is a seed, or the faces for each label."""
        self.progress = progress
        self.standing: dict[Power, Plans] = {}
        self._frozen: dict[Power, Plans] | None = None  # as they were when the attack was accepted
        self.rolls: list[Roll] = []
        self._dice = dice
        self._spent = 0  # how many of the rolls belong to finished turns

    @property
    def position(self) -> Position:
        return self.progress.position

    @property
    def awaits_set_up(self) -> bool:
        return self.position.stage == SETUP and not self.progress.submissions

    def read(self, text: str) -> Script:
        return read_script(text, self.position.edition.vocabulary, answering=self.progress.question is not None)

    def stand(self, power: Power, text: str) -> list[Remark]:
        """Take standing orders, and give the warnings. Raises Unusable if the text is anything else."""
        script = read_script(text, self.position.edition.vocabulary)
        faults = [*script.faults, *clause_faults(script, self.position.edition)]
        faults += [Remark(order.line, 'A standing order starts with "defending".') for order in script.orders]
        if faults:
            raise Unusable(
                " ".join(f"line {each.line}: {each.message}" if each.line else each.message for each in faults)
            )
        self._amend(power, script)
        return [*script.warnings, *idle_clauses(script.standing, self.position, [power])]

    def submit(self, orders: str | Script) -> Ruling:
        if self.awaits_set_up:
            self.set_up()
        return self._submit(self.read(orders) if isinstance(orders, str) else orders)

    def set_up(self) -> Ruling:
        """Play the turn that takes no orders. `submit` does this by itself."""
        return self._submit(Script(ending="done"))

    def _submit(self, script: Script) -> Ruling:
        power = self.progress.awaited
        if self._frozen is None or not self.progress.question:
            self._frozen = dict(self.standing)
        if faces := self._faces(script):
            script, ruling = Script(), enter_dice(self.progress, faces, self._frozen)
        else:
            ruling = judge(self.progress, script, self._frozen, self._turn_dice())
        if takes_effect(script, ruling.status):
            ruling.warnings.extend(idle_clauses(script.standing, ruling.progress.position, [power]))
            self._amend(power, script)
        self.progress = ruling.following
        self.rolls += ruling.rolls
        if ruling.status == "complete":
            self._spent = len(self.rolls)
        return ruling

    def _faces(self, script: Script) -> tuple[int, ...]:
        """Of a `dice` line, if the turn waits for real dice."""
        if not (self.progress.question and self.progress.question.roll):
            return ()
        from adjudicator.moderation.reader import read_request  # which no ordinary turn need load

        entered = read_request("\n".join(script.lines), self.position.edition).all(EnterDice)
        return tuple(face for command in entered for face in command.faces)

    def _amend(self, power: Power, script: Script) -> None:
        self.standing[power] = amend(self.standing.get(power, Plans()), script.standing)

    def _turn_dice(self) -> Dice:
        if isinstance(self._dice, str):
            return KeyedDice(turn_key(self._dice, self.progress.start.turn_name))
        return ScriptedDice(self._dice).without(self.rolls[: self._spent])
