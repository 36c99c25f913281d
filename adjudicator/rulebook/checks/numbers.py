"""The range of every number in a rule, which goes by its key."""

from collections.abc import Iterator, Mapping

from adjudicator.limits import MAX_COUNT
from adjudicator.wording import quoted

USUAL = range(MAX_COUNT + 1)
SIGNED = range(-MAX_COUNT, MAX_COUNT + 1)  # for whatever is added
RANGES: Mapping[str, range] = {
    "sides": range(2, 101),
    **dict.fromkeys(("repair-die", "roll"), range(1, 101)),
    **dict.fromkeys(("dice", "extra-dice", "move", "spaces", "berths", "decks"), range(21)),
    **dict.fromkeys(("attack", "defence"), range(7)),
    "times": range(11),
    "hits": range(1, 11),
    **dict.fromkeys(("divide", "every", "price"), range(1, MAX_COUNT + 1)),
}
_ADDED = ("add", "figures")


def number_faults(written: object, keys: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(written, Mapping):
        for key, inner in written.items():
            yield from number_faults(inner, (*keys[-1:], key))
    elif isinstance(written, list):
        for inner in written:
            yield from number_faults(inner, keys)
    elif type(written) is int and written not in (allowed := _range_of(keys)):
        yield f"{quoted(keys[-1])} is from {allowed.start} to {allowed.stop - 1}, not {str(written)[:20]}"


def _range_of(keys: tuple[str, ...]) -> range:
    if not any(key in _ADDED for key in keys):
        return RANGES.get(keys[-1], USUAL)
    most = RANGES.get(keys[-1], SIGNED).stop - 1
    return range(-most, most + 1)
