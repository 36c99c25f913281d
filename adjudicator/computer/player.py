"""What every player does: go through the phases that are left, write orders for each, and check them."""

from abc import ABC, abstractmethod

from adjudicator.computer.drafts import Bans, Stuck, corrected, faults, rehearsal
from adjudicator.computer.landings import land_aircraft, save_fighters
from adjudicator.computer.placements import place
from adjudicator.computer.sheet import Sheet
from adjudicator.computer.whim import Whim
from adjudicator.orders.types import Buy, Move, Place
from adjudicator.play import end_of_combat
from adjudicator.progress import Progress


class Player(ABC):
    """It sees only what a person would: the turn so far, and who refuses guests."""

    def __init__(self, seed: str) -> None:
        self.seed = seed

    def orders(self, progress: Progress, bans: Bans = ()) -> str:
        """The next submission of the power that is awaited, the same for the same seed. Raises Stuck."""
        whim = Whim(f"{self.seed}/{progress.start.turn_name}/{len(progress.submissions)}/{len(progress.answers)}")
        if progress.question:
            return self.answer(progress, whim)
        try:
            return self.submission(progress, bans, whim)
        except Stuck:
            return _Idler(self.seed).submission(progress, bans, whim)

    def submission(self, progress: Progress, bans: Bans, whim: Whim) -> str:
        turn = rehearsal(progress, bans)
        sheet = Sheet(turn, whim, lambda lines: not faults(progress, bans, lines))
        pause = end_of_combat(turn)
        for index in range(turn.phases_played, pause or len(turn.phases)):
            turn.phases_played, phase = index, turn.phases[index]
            if phase.heading:
                sheet.write(phase.heading)
            if phase.specials:
                self.open_phase(sheet)
            if turn.start.stage in turn.edition.procedure.sealed_stages:
                self.spend_bonus(sheet)
            elif turn.start.is_bid:
                self.spend_bid(sheet)
            elif Buy in phase.takes:
                self.purchase(sheet)
            elif Move in phase.takes:
                (self.attack if phase.attacks else self.manoeuvre)(sheet)
            elif Place in phase.takes:
                self.mobilise(sheet)
            elif phase.rolls_first and turn.edition.rulebook:
                phase.play(turn, [])  # for all that happens as a turn begins
            if phase.specials:
                self.close_phase(sheet)
        return "\n".join([*corrected(progress, bans, sheet.lines), "roll" if pause else "done"])

    def answer(self, progress: Progress, whim: Whim) -> str:
        return "default"

    def open_phase(self, sheet: Sheet) -> None:  # noqa: B027
        """The special orders that come before a phase's ordinary ones."""

    def close_phase(self, sheet: Sheet) -> None:  # noqa: B027
        """And those that come after them."""

    def spend_bonus(self, sheet: Sheet) -> None:  # noqa: B027
        """A turn before play, in which units are only placed."""

    def spend_bid(self, sheet: Sheet) -> None:  # noqa: B027
        """What is not placed goes to the treasury."""

    @abstractmethod
    def purchase(self, sheet: Sheet) -> None: ...

    @abstractmethod
    def attack(self, sheet: Sheet) -> None:
        """The moves that come before the battles. Where there are no others, that is all of them."""

    @abstractmethod
    def manoeuvre(self, sheet: Sheet) -> None:
        """The moves that come after the battles, which must land the aircraft."""

    @abstractmethod
    def mobilise(self, sheet: Sheet) -> None: ...


class _Idler(Player):
    """Does only what the rules demand, for when a plan has led nowhere."""

    def purchase(self, sheet: Sheet) -> None:
        pass

    def attack(self, sheet: Sheet) -> None:
        pass

    def manoeuvre(self, sheet: Sheet) -> None:
        save_fighters(sheet, lambda _: 0)
        land_aircraft(sheet, lambda space: sheet.turn.control[space] != sheet.turn.power, on_decks=False)

    def mobilise(self, sheet: Sheet) -> None:
        place(sheet, lambda _: 0)
