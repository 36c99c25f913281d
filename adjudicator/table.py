"""A position set out as pieces, which a turn moves about and then packs up again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from adjudicator.marks import Marks
from adjudicator.names import NEUTRAL, Kind, Power, Space
from adjudicator.pieces import Piece, stacks
from adjudicator.position import Position
from adjudicator.rules import rules_of
from adjudicator.units import Ability, Stack, Stacks


class Table:
    """Friendly, hostile, mine and enemy are all as the power to play sees them."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.rules = rules_of(start)
        self.edition = start.edition
        self.board = self.rules.board
        self.power = start.power
        self.take_sides()
        self.allies_at_start = frozenset(self.allies)
        self.local_foes: dict[Space, set[Power]] = {}  # all its foes, where it attacks without a war
        self.treasury = dict(start.treasury)
        self.control: dict[Space, Power | None] = start.controllers()
        self.held: Counter[Kind] = Counter(start.held.get(self.power, {}))
        self.technologies = dict(start.technologies)
        self.flags = list(start.flags)
        self.mobilized = list(start.mobilized)
        self.winner = start.winner
        self.advantages, self.sides = dict(start.advantages), dict(start.sides)
        self.relations, self.links = list(start.relations), list(start.links)
        self.marks = Marks(start.marks)
        self.pieces: defaultdict[Space, list[Piece]] = defaultdict(list)
        for space in self.board.places:
            if space in start.units:
                self.pieces[space] = self._set_out(start.units[space], space)
        if not self.edition.rulebook:
            self.seat_guests()
        self.hostile_at_start = {space for space in self.board.places if self.is_hostile(space)}

    def take_sides(self) -> None:
        self.allies = {power for power in self.edition.powers if self.rules.allied(self.power, power)}
        self.foes = {power for power in self.edition.powers if self.rules.at_war(self.power, power)}

    def _set_out(self, units: Stacks, space: Space) -> list[Piece]:
        return [piece for stack in units for piece in self._plain_pieces(stack, space, stack.count)]

    def new_piece(self, like: Stack, space: Space) -> Piece:
        [piece] = self._plain_pieces(like, space, 1)
        self.outfit([piece])
        return piece

    def _plain_pieces(self, like: Stack, space: Space, count: int) -> list[Piece]:
        kind = self.rules.unit(like.power, like.unit)
        pieces = [Piece(kind, like.power, [space], space, like.damage, like.tokens) for _ in range(count)]
        for ship in pieces if like.cargo else ():
            ship.cargo = self._set_out(like.cargo, space)
            for unit in ship.cargo:
                unit.ship = ship
        return pieces

    def seat_guests(self) -> None:
        """Under a rulebook this waits until the carriers have their types."""
        for zone in filter(self.board.is_sea, self.start.units):
            self._seat_guests(zone)

    def _seat_guests(self, zone: Space) -> None:
        """Allies' fighters are cargo this turn. They sit on their own carriers first, and on ours last."""
        friends = self.friends(zone)
        carriers = sorted((ship for ship in friends if ship.type.decks), key=lambda ship: ship.power == self.power)
        guests = [unit for unit in friends if unit.flies and unit.power != self.power]
        for own_only in (True, False):
            for carrier in carriers:
                for guest in guests:
                    if not guest.ship and (guest.power == carrier.power or not own_only):
                        self._seat(guest, carrier)

    def _seat(self, guest: Piece, carrier: Piece) -> None:
        if any(deck.takes(guest) for deck in carrier.vacant_decks):
            self.embark(guest, carrier)

    def commands(self, piece: Piece) -> bool:
        """Units that are lent for a joint operation count as the borrower's own."""
        return piece.power == self.power or bool(piece.lent_for)

    def mine(self, space: Space) -> list[Piece]:
        return [piece for piece in self.pieces[space] if piece.power == self.power or piece.lent_for]

    def friends(self, space: Space) -> list[Piece]:
        return [piece for piece in self.pieces[space] if piece.power in self.allies]

    def enemies(self, space: Space) -> list[Piece]:
        foes = self.local_foes.get(space, self.foes)
        return [piece for piece in self.pieces[space] if piece.power in foes]

    def defenders(self, space: Space) -> list[Piece]:
        """The enemy units that would fight there."""
        return [piece for piece in self.enemies(space) if not piece.is_spoils]

    def all_mine(self) -> Iterator[Piece]:
        """In alphabetical order of space, and without cargo."""
        for space in self.board.places:
            for piece in self.pieces.get(space, ()):
                if piece.power == self.power or piece.lent_for:
                    yield piece

    def my_cargo(self, zone: Space) -> list[Piece]:
        return [unit for ship in self.pieces[zone] for unit in ship.cargo if self.commands(unit)]

    def factory(self, space: Space) -> Piece | None:
        return next((piece for piece in self.pieces[space] if piece.can(Ability.PRODUCES)), None)

    def value_of(self, space: Space) -> int:
        """What a territory is worth now."""
        return self.board[space].value

    def is_hostile(self, space: Space) -> bool:
        if self.board.is_sea(space):
            return any(ship.can(Ability.BLOCKS) for ship in self.enemies(space))
        return self.control[space] in self.local_foes.get(space, self.foes)

    def is_friendly(self, space: Space) -> bool:
        return not self.is_hostile(space) if self.board.is_sea(space) else self.control[space] in self.allies

    def was_friendly(self, territory: Space) -> bool:
        """When the turn began, which it was not if its holder has only now joined this side."""
        holder = self.start.controller(territory)
        return holder in self.allies and holder in self.allies_at_start

    def holds_capital(self, power: Power) -> bool:
        """Whether its capital, or a second one, is out of enemy hands."""
        capitals = self.rules.capitals.get(power, ())
        for capital in capitals:
            if not self.rules.at_war(power, self.control[capital]):
                return True
        return not capitals

    def is_neutral(self, space: Space) -> bool:
        """Whether it belongs to a power that has taken no side, or to a minor that has not been raised."""
        if holder := self.control[space]:
            return self.rules.side(holder) == NEUTRAL
        return self.board[space].minor and space not in self.mobilized

    def unviolated_neutrals(self) -> frozenset[Space]:
        return frozenset(space for space in self.board.neutrals if self.control[space] is None)

    def renew_rules(self) -> None:
        """After a technology or a flag is gained, which takes effect at once."""
        self.rules = rules_of(self._settled())
        self.outfit([piece for pieces in self.pieces.values() for piece in pieces])

    def outfit(self, pieces: Iterable[Piece]) -> None:
        """Give them, and their cargo, the types that the rules now make of them."""
        for piece in pieces:
            for unit in (piece, *piece.cargo):
                unit.type = self.rules.unit(unit.power, unit.type.name)

    def give(self, piece: Piece, power: Power) -> None:
        piece.power = power
        self.outfit([piece])

    def retoken(self, piece: Piece, gains: Iterable[str] = (), loses: Iterable[str | None] = ()) -> None:
        piece.tokens = tuple(sorted({*piece.tokens}.difference(loses).union(gains)))
        self.outfit([piece])

    def put(self, piece: Piece, space: Space) -> None:
        """Stand a piece, with its cargo, in a space."""
        self.remove(piece)
        self.pieces[space].append(piece)
        for unit in (piece, *piece.cargo):
            unit.space = space

    def embark(self, piece: Piece, ship: Piece) -> None:
        self.remove(piece)
        ship.cargo.append(piece)
        piece.ship, piece.space = ship, ship.space

    def remove(self, piece: Piece) -> None:
        (piece.ship.cargo if piece.ship else self.pieces[piece.space]).remove(piece)
        piece.ship = None

    def _settled(self) -> Position:
        """The start, with all that the rules in force depend on as it is now."""
        return replace(
            self.start,
            technologies=dict(self.technologies),
            flags=tuple(self.flags),
            advantages=dict(self.advantages),
            sides=dict(self.sides),
            relations=tuple(self.relations),
            links=tuple(self.links),
            marks=tuple(self.marks),
        )

    def position(self) -> Position:
        held = {**self.start.held, self.power: dict(+self.held)}
        return replace(
            self._settled(),
            treasury=dict(self.treasury),
            control={space: power for space, power in self.control.items() if power != self.board[space].owner},
            units={space: stacks(pieces) for space, pieces in self.pieces.items() if pieces},
            held={power: units for power, units in held.items() if units},
            mobilized=tuple(self.mobilized),
            winner=self.winner,
        )
