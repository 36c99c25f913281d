"""Propaganda centres, and the tables of formations that they roll on."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.names import Power, Space
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places
from adjudicator.turn import Turn
from adjudicator.wording import quoted

CENTRE = "propaganda"  # a mark on its territory, and so whoever holds that has it
FUNDED = "propaganda funded"  # a mark on a centre, whose number is the round


class Centre(Mechanism, frozen=True, eq=False, kw_only=True):
    """The subject may open and fund one more propaganda centre, `within` these places, to roll on its `table`."""

    does = "centre"

    within: Places
    table: tuple[str, ...] = ()  # a rule for each face. The subject's last table serves all its centres

    def faults(self, edition: Edition) -> Iterator[str]:
        known = edition.rulebook.rules if edition.rulebook else {}
        for rule in self.table:
            if rule not in known or not known[rule].optional:
                yield f"there is no optional rule {quoted(rule)} to roll"
        if len(self.table) == 1:
            yield 'a "table" has at least 2 rules'


def centres_of(turn: Turn, power: Power) -> list[Space]:
    return [mark.space for mark in turn.marks.find(CENTRE) if mark.space and turn.control[mark.space] == power]


def sites_for(turn: Turn, power: Power) -> list[Space]:
    """Of its next centre."""
    held = centres_of(turn, power)
    following = list(in_force(turn, Centre, power))[len(held) :][:1]
    sites = (site for centre, scene in following for site in centre.within.listed(scene))
    return [site for site in sites if turn.control[site] == power and site not in held]


def unfunded(turn: Turn, power: Power) -> list[Space]:
    """Its centres that may still roll in this round."""
    funded = [mark.space for mark in turn.marks.find(FUNDED, power) if mark.number == turn.start.round]
    has_rolls = len(funded) < len(list(in_force(turn, Centre, power)))
    return [centre for centre in centres_of(turn, power) if has_rolls and centre not in funded]
