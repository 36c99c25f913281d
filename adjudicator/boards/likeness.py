"""A sheet or a TripleA game of the edition's own map is given what such a file seldom holds."""

from collections.abc import Iterable

from adjudicator.boards.draft import Draft, Fact, Mention, Waterway
from adjudicator.boards.findings import Findings
from adjudicator.boards.foreign import power_called
from adjudicator.edition import Edition
from adjudicator.names import Space
from adjudicator.wording import series

_SHARE_OF_THE_SAME_MAP = 0.9


def complete(draft: Draft, edition: Edition, findings: Findings) -> None:
    """Only a kind of thing of which the file has none at all is added."""
    board = edition.board
    twins = {space: entry for entry in draft.entries if (space := edition.vocabulary.spaces.exact(entry.name))}
    if len(twins) < _SHARE_OF_THE_SAME_MAP * max(len(board.places), len(draft.entries)):
        return

    def mentions(spaces: Iterable[Space]) -> list[Mention]:
        return [Mention(twins[space].name, None) for space in spaces if space in twins]

    added = []
    if board.regions and not draft.regions:
        draft.regions = {name: mentions(spaces) for name, spaces in board.regions.items()}
        added.append("the regions")
    if board.straits and not draft.straits:
        draft.straits = [(shores[0], shores[1]) for shores in map(mentions, board.straits) if len(shores) == 2]
        added.append("the straits")
    if board.canals and not draft.canals:
        whole = [canal for canal in board.canals.values() if twins.keys() >= {*canal.joins, *canal.needs}]
        draft.canals = [Waterway(canal.name, None, mentions(canal.joins), mentions(canal.needs)) for canal in whole]
        added.append("the canals")
    seated = {power_called(entry["capital"], edition) for entry in draft.entries if entry["capital"]}
    for power, space in board.capitals.items():
        if power not in seated and space in twins and not twins[space]["capital"]:
            twins[space].facts["capital"] = Fact(power, twins[space].line)
            added.append(f"the capital of {power}")
    if added:
        findings.warn(None, f"This is the map of {edition.title}, so it takes {series(added)} from there.")
