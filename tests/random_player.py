"""A player who proposes orders at random, checks them as a draft, and drops the lines that are refused."""

from itertools import product

from adjudicator.rules import Rules
from adjudicator.units import Ability

PLANS = [
    "lose tank, fighter",
    "lose 1 infantry, artillery; keep 1 land unit",
    "retreat after round 1",
    "retreat if odds below 40%",
    "retreat if 2 or fewer units or if 1 or fewer defenders",
    "submerge after round 1",
]
STANDING = ["lose fighter, tank", "submerge", "submerge 1 after round 1", "intercept", "keep 1 land unit", "default"]


class Stuck(AssertionError):
    """No orders could be found that finish the turn."""


def play_turn(game, rng):
    """Play one whole turn. Returns each accepted text with its ruling."""
    return RandomPlayer(game, rng).play()


class RandomPlayer:
    def __init__(self, game, rng):
        self.game, self.rng = game, rng
        self.start = game.position
        self.power, self.edition = self.start.power, self.start.edition
        self.rules = Rules(self.start)
        self.board = self.rules.board

    def play(self):
        opening = [f"defending anywhere: {self.rng.choice(STANDING)}", *self.purchases(), "combat", *self.attacks()]
        # An unchecked `done` now and then meets errors after the dice.
        played = self.submit(opening, "done") if self.rng.random() < 0.2 else []
        played = played or self.submit(opening, "roll") or self.submit([], "roll")
        if played[0][1].status == "complete":
            return played
        for moves in self.ways_to_finish():
            if rest := self.submit(["noncombat", *moves, *self.landings(), *self.placements()], "done"):
                return played + rest
        raise Stuck(self.game.submit("\n".join(["noncombat", *self.landings(), *self.placements(), "done"])).errors)

    def submit(self, lines, ending):
        """Nothing, if the orders have a fault that dropping lines does not cure."""
        while True:
            text = "\n".join([*lines, ending])
            ruling = self.game.submit(text)
            if ruling.accepted:
                return [(text, ruling)]
            faulty = {error.line for error in ruling.errors}
            kept = [line for number, line in enumerate(lines, 1) if number not in faulty]
            if kept == lines:
                return []
            lines = kept

    def mine(self, domain):
        return [
            (space, unit, stack.count)
            for space in self.board.places
            for stack in self.game.position.units.get(space, ())
            if stack.power == self.power and (unit := self.edition.units[stack.unit]).domain == domain
        ]

    def some(self, items, most):
        return self.rng.sample(items, min(most, len(items)))

    def within(self, space, moves, domain):
        return [there for there, far in self.board.distances(space, domain).items() if 0 < far <= moves]

    def is_target(self, space):
        held = self.rules.at_war(self.power, self.start.controller(space))
        return held or any(self.rules.at_war(self.power, each.power) for each in self.start.units.get(space, ()))

    def is_safe(self, space):
        return self.rules.allied(self.power, self.start.controller(space))

    def purchases(self):
        kinds = [*self.edition.units, "infantry", "transport", "fighter"]
        repairs = [f"repair {self.rng.randint(1, 3)} in {space}" for space, _, _ in self.mine("structure")]
        return repairs + [f"buy {self.rng.randint(1, 2)} {kind}" for kind in self.some(kinds, 5)]

    def attacks(self):
        lines, targets = [], set()
        for space, unit, count in self.some(self.mine("land"), 8) + self.some(self.mine("sea"), 4):
            reach = list(filter(self.is_target, self.within(space, unit.move, unit.domain)))
            for target in self.some([there for there in reach if there in targets] or reach, 1):
                targets.add(target)
                lines.append(f"move {self.rng.randint(1, count)} {unit.name} from {space} to {target}")
        for line, target in self.voyages(self.is_target):
            targets.add(target)
            lines.append(line)
        for space, unit, count in self.mine("air"):
            reach = self.within(space, unit.move // 2, "air")
            if unit.can(Ability.RAIDS) and self.rng.random() < 0.6:
                for target in filter(self.is_target, reach):
                    lines.append(f"raid {count} {unit.name} from {space} to {target}")
                    lines += [
                        f"escort 1 fighter from {base} to {target}" for base, _, _ in self.some(self.mine("air"), 1)
                    ]
            for target in self.some([there for there in reach if there in targets], 1):
                lines.append(f"move {count} {unit.name} from {space} to {target}")
        return lines + [f"in {target}: {self.rng.choice(PLANS)}" for target in self.some(sorted(targets), 3)]

    def voyages(self, is_goal):
        troops = self.mine("land")
        for zone in [zone for zone, ship, _ in self.mine("sea") if ship.capacity]:
            route = self.rng.choice([[zone], *([zone, other] for other in self.within(zone, 1, "sea"))])
            shores = [there for there in self.board[route[-1]].neighbours if not self.board.is_sea(there)]
            ready = [(space, unit) for space, unit, _ in troops if self.board.borders(space, zone)]
            for (space, unit), goal in product(self.some(ready, 1), self.some(list(filter(is_goal, shores)), 1)):
                yield f"move 1 {unit.name} from {space} via {', '.join(route)} to {goal}", goal

    def ways_to_finish(self):
        """First some moves at random, then none, then each way for a carrier to fetch the fighters."""
        yield self.manoeuvres()
        yield []
        planes = [(space, unit) for space, unit, _ in self.mine("air") if unit.can(Ability.LANDS_ON_CARRIERS)]
        sailings = [
            ([f"move 1 {ship.name} from {zone} to {there}"], there)
            for zone, ship, _ in self.mine("sea")
            for there in self.within(zone, ship.move, "sea")
            if ship.decks
        ]
        moorings = [([], zone) for zone in self.game.position.units if self.board.is_sea(zone)]
        for sailing, there in moorings + sailings:
            flights = [
                f"move up to 2 {unit.name} from {space} to {there}"
                for space, unit in planes
                if not self.is_safe(space) and there in self.within(space, unit.move, "air")
            ]
            yield sailing + flights

    def manoeuvres(self):
        lines = [line for line, _ in self.voyages(self.is_safe)]
        for space, unit, _ in self.some(self.mine("land"), 8) + self.some(self.mine("sea"), 3):
            for there in self.some(self.within(space, unit.move, unit.domain), 1):
                count = self.rng.choice(["1", "all", "all but 1", "up to 2"])
                lines.append(f"move {count} {unit.name} from {space} to {there}")
        for zone in [zone for zone, ship, _ in self.mine("sea") if ship.decks]:
            near = [space for space, _, _ in self.mine("air") if space in self.within(zone, 4, "air")]
            lines += [f"move 1 fighter from {space} to {zone}" for space in self.some(near, 1)]
        for zone, ship, _ in self.some(self.mine("sea"), 3):
            for shore in self.some(list(filter(self.is_safe, self.board[zone].neighbours)), bool(ship.capacity)):
                lines.append(
                    self.rng.choice([f"load 1 inf from {shore} to {zone}", f"unload all from {zone} to {shore}"])
                )
        return lines

    def landings(self):
        """Every aircraft that is away from a safe territory makes for the nearest."""
        return [
            f"move all {unit.name} from {space} to {field}"
            for space, unit, _ in self.mine("air")
            if not self.is_safe(space)
            for field in list(filter(self.is_safe, self.within(space, unit.move, "air")))[:1]
        ]

    def placements(self):
        factories = [space for space, _, _ in self.mine("structure")]
        zones = [zone for space in factories for zone in self.board.zones_beside(space)]
        own = [space for space in self.board.places if self.start.controller(space) == self.power]
        sites = {"land": factories, "sea": zones, "air": factories + zones, "structure": own}
        held = [self.edition.units[kind] for kind in self.game.position.held.get(self.power, ())]
        return [
            f"place all {unit.name} in {space}"
            for unit in held
            for space in self.some(sites[unit.domain], len(sites[unit.domain]))
        ]
