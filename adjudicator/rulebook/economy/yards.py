"""Work on units that are already on the board. A refit or a repair takes a turn, and is done when the next begins."""

from collections import Counter
from collections.abc import Callable, Iterable

from adjudicator.errors import Refusal
from adjudicator.events import Mended, Noted
from adjudicator.marks import Mark
from adjudicator.movement.selection import take_each
from adjudicator.names import Kind, Space
from adjudicator.phases.purchase import check_capital, funds
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.force import book_of, holders, in_force
from adjudicator.rulebook.mechanisms.budget import check_total
from adjudicator.rulebook.mechanisms.mend import Mend
from adjudicator.rulebook.mechanisms.refit import Refit
from adjudicator.rulebook.mechanisms.yard import Yard
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import Stack, UnitType, merged
from adjudicator.wording import a, counted

# A mark for each unit in the yards. Its text is the unit, with the tokens that it has and then the one that it awaits.
REFITTING, MENDING = "refitting", "mending"


def named(scene: Scene, hindrance: Callable[[Piece], str | None]) -> list[Piece]:
    """The units that an order names in its space. Raises Refusal."""
    turn, space = scene.turn, scene.space
    if space is None:
        raise Refusal("This order needs a space.")
    check_capital(turn)
    return take_each(turn, scene.terms.units, turn.mine(space), hindrance, where=f"in {space}")


class Invoice:
    """Work is paid for unit by unit, and told of once for each rule and space."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, Space], tuple[Scene, Counter[UnitType], list[int]]] = {}

    def charge(self, scene: Scene, piece: Piece, ipcs: int) -> None:
        turn = scene.turn
        if ipcs > turn.treasury[turn.power]:
            turn.object(Refusal(f"That costs {counted(ipcs, 'IPC')} for each unit, and {funds(turn)}."))
        ipcs = min(ipcs, turn.treasury[turn.power])
        turn.treasury[turn.power] -= ipcs
        _, units, costs = self._lines.setdefault((scene.rule.id, piece.space), (scene, Counter(), []))
        units[piece.type] += 1
        costs.append(ipcs)
        if ipcs:
            check_total(turn)

    def tell(self, what: str, became: UnitType | None = None) -> None:
        for (_, space), (scene, units, costs) in self._lines.items():
            price = f", for {counted(sum(costs), 'IPC')}" if any(costs) else ""
            into = f" {became.counted(units.total())}" if became else ""
            news = f"{', '.join(unit.counted(count) for unit, count in units.items())} in {space} {what}{into}{price}"
            power = scene.turn.power
            gone = merged(Stack(power, unit.name, count) for unit, count in units.items() if became)
            come = (Stack(power, became.name, units.total()),) if became else ()
            scene.note(news, ipcs={power: -sum(costs)}, gone=gone, come=come)


def _refits(turn: Turn, piece: Piece, token: str | None = None) -> list[tuple[Refit, Scene]]:
    """That it could have where it stands: this one, or else all that are free."""
    refits = {
        refit.token: (refit, scene)
        for refit, scene in in_force(turn, Refit, unit=piece.type, space=piece.space)
        if refit.token not in piece.tokens and (refit.token == token if token else not refit.cost)
    }
    served = {yard.token for yard, _ in in_force(turn, Yard, unit=piece.type, space=piece.space)} if refits else set()
    return [refits[name] for name in refits if {None, name} & served]


def is_refit(scene: Scene, token: str) -> bool:
    """Whether the order's units gain this token only by a turn in the yards."""
    turn = scene.turn
    units = {piece.type for piece in turn.mine(scene.space)} if scene.space else set()
    meant = (unit for unit in units if any(pick.unit in (None, unit.name) for pick in scene.terms.units))
    return any(refit.token == token for unit in meant for refit, _ in in_force(turn, Refit, unit=unit))


def _can_mend(turn: Turn, piece: Piece) -> bool:
    if not piece.damage or piece.type.domain == "structure":
        return False
    offers = dict(in_force(turn, Mend, unit=piece.type, space=piece.space))
    limits = [mend.limit for mend in offers if not mend.more]
    if not limits or None in limits:
        return bool(limits)
    mend, scene = next(each for each in offers.items() if not each[0].more)
    kinds = (Kind(mark.text.split()[0]) for mark in turn.marks.find(MENDING, turn.power, piece.space))
    taken = sum(not mend.units or mend.units.includes(scene, turn.edition.units[kind]) for kind in kinds)
    return taken < sum(filter(None, limits)) + sum(mend.more for mend in offers)


def _described(turn: Turn, piece: Piece) -> str:
    """Marks are public, so secret tokens are left out."""
    return " ".join([piece.type.name, *(token for token in piece.tokens if token not in book_of(turn).secret_tokens)])


def why_no_work(turn: Turn, token: str | None, piece: Piece) -> str | None:
    if piece.stopped:
        return piece.stopped
    if _refits(turn, piece, token) or (not token and _can_mend(turn, piece)):
        return None
    work = f"the {token} refit" if token else "a free refit or a repair"
    return f"{piece.space} cannot give {a(piece.type.name)} {work}: that needs the right base, and any technology."


def lay_up(turn: Turn, pieces: Iterable[Piece], token: str | None = None) -> None:
    invoice, mending = Invoice(), dict[Space, list[Piece]]()
    for piece in pieces:
        piece.stopped = "It is spending this turn in the yards."
        for refit, scene in dict([*_refits(turn, piece), *_refits(turn, piece, token)]).items():
            invoice.charge(scene, piece, refit.cost)
            turn.marks.add(Mark(REFITTING, turn.power, piece.space, f"{_described(turn, piece)} {refit.token}"))
        if _can_mend(turn, piece):
            turn.marks.add(Mark(MENDING, turn.power, piece.space, _described(turn, piece)))
            mending.setdefault(piece.space, []).append(piece)
    invoice.tell("will be refitted by the next turn")
    for space, damaged in mending.items():
        turn.emit(Noted(f"{listing(damaged)} in {space} will be repaired by the next turn.", space, rule="repair"))


def take_in_the_idle(turn: Turn) -> None:
    """At the end of a turn, units that did nothing have whatever is free."""
    entries = book_of(turn).entries
    may_refit = any(turn.power in holders(turn, rule, turn.power) for rule, _, _ in entries.get(Refit, ()))
    if may_refit or entries.get(Mend):
        idle = (piece for piece in turn.all_mine() if not (piece.moved_in or piece.fought or piece.stopped))
        lay_up(turn, [piece for piece in idle if not piece.has_travelled and (may_refit or piece.damage)])


def finish_work(turn: Turn) -> None:
    """For the units that are still where they were laid up."""
    jobs = [*turn.marks.find(MENDING, turn.power), *turn.marks.find(REFITTING, turn.power)]
    turn.marks.remove(jobs)
    mended: dict[Space, list[Piece]] = {}
    fitted: dict[tuple[Space, str], list[Piece]] = {}
    for job in jobs:
        if job.space is None:
            continue
        described, _, token = job.text.rpartition(" ") if job.name == REFITTING else (job.text, "", "")
        alike = [piece for piece in turn.mine(job.space) if _described(turn, piece) == described]
        if token in turn.edition.tokens:
            batch = fitted.setdefault((job.space, token), [])
            batch += [piece for piece in alike if piece not in batch][:1]
        elif not token and (piece := max(alike, key=lambda piece: piece.damage, default=None)) and piece.damage:
            piece.damage = 0
            mended.setdefault(job.space, []).append(piece)
    for space, pieces in mended.items():
        turn.outfit(pieces)
        turn.emit(Mended(space, stacks(pieces), rule="repair"))
    for (space, token), pieces in fitted.items():
        if pieces:
            turn.emit(Noted(f"The {token} refit of {listing(pieces)} in {space} is done.", space, rule="refit"))
        for piece in pieces:
            turn.retoken(piece, [token])
