"""How two positions differ, for people."""

from typing import NamedTuple

from adjudicator.position import Position
from adjudicator.report.accounts import incomes
from adjudicator.report.narration import Narrator
from adjudicator.rules import Rules
from adjudicator.secrecy import shown
from adjudicator.units import Stack
from adjudicator.wording import counted, sentence, series


class Change(NamedTuple):
    subject: str
    before: str
    after: str

    def __str__(self) -> str:
        return sentence(f"{self.subject}: was {self.before}; now {self.after}")


def changes(before: Position, after: Position) -> list[Change]:
    old, new = _facts(shown(before)), _facts(shown(after))
    return [Change(subject, old[subject], fact) for subject, fact in new.items() if fact != old[subject]]


def _facts(position: Position) -> dict[str, str]:
    edition, rules, narrator = position.edition, Rules(position), Narrator(position.edition, None)
    income = incomes(position)
    facts = {"To play": f"{position.power}, round {position.round}", "Winner": position.winner or "nobody"}
    for space in edition.board.places:
        facts[f"Units in {space}"] = narrator.units(position.units.get(space, ()))
        facts[f"Control of {space}"] = position.controller(space) or "nobody"
    for power in edition.powers:
        held = (Stack(power, kind, count) for kind, count in position.held.get(power, {}).items())
        facts[f"Treasury of {power}"] = counted(position.treasury[power], "IPC")
        facts[f"Income of {power}"] = counted(income[power], "IPC")
        facts[f"Unplaced units of {power}"] = narrator.units(held, power)
        facts[f"Technologies of {power}"] = series(sorted(position.technologies.get(power, ()))) or "none"
        if book := edition.rulebook:
            names = (book.rules[rule_id].name for rule_id in position.advantages.get(power, ()))
            facts[f"Advantages of {power}"] = series(sorted(names)) or "none"
            facts[f"Side of {power}"] = position.side(power)
            facts[f"Enemies of {power}"] = series(it for it in edition.powers if rules.at_war(power, it)) or "none"
    facts["Mobilised"] = series(sorted(position.mobilized)) or "none"
    facts["Lasting events"] = series(sorted(position.flags)) or "none"
    return facts
