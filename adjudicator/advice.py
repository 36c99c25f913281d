"""Trying out the orders that refusals suggest, so that none is offered which would be refused in its turn."""

import dataclasses
import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from adjudicator.edition import Edition
from adjudicator.errors import Remark
from adjudicator.orders.reader import Script, read_script

_SUGGESTION = re.compile(r' Try "([^"]+)"\.')
_MOST_TRIALS = 5  # each one rehearses the whole submission


def vetted(
    faults: Sequence[Remark], script: Script, edition: Edition, check: Callable[[Script], Sequence[Remark]]
) -> list[Remark]:
    """`check` gives the faults of a draft."""
    remarks, trials = [], 0
    for fault in faults:
        trial = _amended(script, fault, edition) if trials < _MOST_TRIALS else None
        trials += trial is not None
        if trial and any(other.line == fault.line for other in check(trial)):
            remarks.append(Remark(fault.line, _SUGGESTION.sub("", fault.message)))
        else:
            remarks.append(fault)
    return remarks


def _amended(script: Script, fault: Remark, edition: Edition) -> Script | None:
    """The draft that follows this fault's advice, if it has some for a line of one order."""
    suggestion = _SUGGESTION.search(fault.message)
    faulty = [order for order in script.orders if order.line == fault.line]
    if not suggestion or len(faulty) != 1:
        return None
    [old] = faulty
    advised = read_script(suggestion[1], edition.vocabulary).orders
    if len(advised) != 1:
        return None
    new = replace(advised[0], line=old.line, section=old.section, condition=old.condition)
    return dataclasses.replace(script, orders=[new if order is old else order for order in script.orders], ending=None)
