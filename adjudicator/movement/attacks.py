"""Rules that are tested once all of a phase's moves are made. An edition picks from these."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from adjudicator.effects import Point
from adjudicator.errors import Remark
from adjudicator.movement.selection import just_loaded
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import sentence

Rule = Callable[[Turn, Sequence[Piece]], Iterator[Remark]]  # given the pieces that took an order


def enforce(turn: Turn, rules: Iterable[Rule]) -> list[Piece]:
    """Gives the pieces that took an order in this phase."""
    movers = [piece for piece in turn.all_mine() if turn.just_moved(piece)]
    for rule in rules:
        for fault in rule(turn, movers):
            turn.fault(fault.line, fault.message)
    return movers


def by_space(pieces: Iterable[Piece]) -> dict[Space, list[Piece]]:
    groups: dict[Space, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.space, []).append(piece)
    return groups


def overrun(turn: Turn, piece: Piece) -> list[Space]:
    """The territories that a unit takes on its way: those that it blitzed, and neutrals."""
    crossed = piece.route[1:-1] if piece.type.domain == "land" else []
    violated = [space for space in piece.route[1:] if turn.board[space].neutral and turn.control[space] is None]
    blitzed = [space for space in crossed if not turn.is_friendly(space)]
    # Only a move that the moderator allowed can cross these, and it takes nothing.
    return [space for space in blitzed if not (turn.board[space].impassable or turn.defenders(space))] + violated


def assault_from(turn: Turn, zone: Space) -> bool:
    return any(ship.bound_for for ship in turn.pieces[zone])


def escapes(turn: Turn, piece: Piece) -> bool:
    """Ships, and their fighters, may leave a zone where they would have to fight. So may units that lay low."""
    if not (turn.board.is_sea(piece.home) or turn.rules.value(Point.LYING_LOW)):
        return False
    return piece.home in turn.hostile_at_start or piece.home in turn.sea_battles


def moves_must_attack(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    return moves_must_attack_unless((escapes,), turn, movers)


def moves_must_attack_unless(
    excuses: Sequence[Callable[[Turn, Piece], bool]], turn: Turn, movers: Sequence[Piece]
) -> Iterator[Remark]:
    for space, pieces in by_space(movers).items():
        at_sea = turn.board.is_sea(space)
        if space in turn.sea_battles if at_sea else (not turn.is_friendly(space) or turn.defenders(space)):
            continue
        assault = at_sea and assault_from(turn, space)
        rule = sentence(f"A combat move must end in an attack, and this one attacks nothing in {space}")
        for piece in pieces:
            excused = overrun(turn, piece) or (assault and not piece.flies) or any(e(turn, piece) for e in excuses)
            # A transport's fault is that its cargo does not land, and that is told on the cargo's line.
            if piece.has_travelled and not (excused or just_loaded(turn, piece) or piece.can(Ability.NEVER_ATTACKS)):
                yield Remark(piece.line, f'{rule} To make it, put this line under "noncombat".')


def escorts_need_raiders(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    raided = {piece.space for piece in movers if piece.mission == "raid"}
    for piece in movers:
        if piece.mission == "escort" and piece.space not in raided:
            yield Remark(piece.line, f"No bomber raids {piece.space}, so there is nothing to escort.")


def ordered_transports(turn: Turn) -> list[Piece]:
    """Ours and our allies' that took an order in this phase."""
    zones = [zone for zone in turn.board.places if zone in turn.pieces and turn.board.is_sea(zone)]
    return [ship for zone in zones for ship in turn.pieces[zone] if ship.type.ferries and turn.just_moved(ship)]


def loads_must_land(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for ship in ordered_transports(turn):
        for unit in ship.cargo:
            if unit.boarded_at and not unit.bound_for:
                yield Remark(
                    unit.line,
                    "Units loaded in the combat move must land in an assault. Add an "
                    '"unload" into a hostile territory, or put this line under "noncombat".',
                )


def transports_need_escorts(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for zone, ships in by_space(ordered_transports(turn)).items():
        if (zone in turn.sea_battles or turn.is_hostile(zone)) and not any(p.type.attack for p in turn.mine(zone)):
            rule = f"Transports cannot attack {zone} alone. Send a unit that can fight with them."
            yield from (Remark(ship.line, rule) for ship in ships)


def assaults_past_submarines_need_warships(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for ship in ordered_transports(turn):
        if ship.bound_for and lurking_submarines(turn, ship.space):
            yield Remark(
                ship.line,
                f"{ship.space} holds an enemy submarine, so an assault from it needs a warship of your own there.",
            )


def lurking_submarines(turn: Turn, zone: Space) -> bool:
    """Whether enemy submarines there are neither attacked nor watched."""
    ignored = zone not in turn.sea_battles and not turn.is_hostile(zone)
    return ignored and has_warship(turn.enemies(zone)) and not has_warship(turn.mine(zone))


def attacks_must_be_allowed(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    if not turn.rules.value(Point.MAY_ATTACK, 1, power=turn.power):
        rule = f"In this game {turn.power} may not attack in round {turn.start.round}."
        yield from (Remark(piece.line, rule) for piece in movers if not escapes(turn, piece))


def has_warship(pieces: Iterable[Piece]) -> bool:
    return any(piece.can(Ability.WARSHIP) for piece in pieces)
