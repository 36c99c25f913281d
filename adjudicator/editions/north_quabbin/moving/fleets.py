"""Where ships stop, and what they take with them."""

from collections.abc import Iterator, Sequence

from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import defenceless
from adjudicator.errors import Remark
from adjudicator.events import Moved, Noted, Withdrew
from adjudicator.movement import attacks
from adjudicator.movement.decks import housed, vacancies
from adjudicator.names import Space
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.tender import Tender
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import sentence


def is_transport(unit: UnitType) -> bool:
    return unit.ferries and not unit.can(Ability.WARSHIP)


def _in_the_way(turn: Turn, unit: UnitType, zone: Space) -> list[Piece]:
    """Every enemy, but for submarines that have submerged. Transports do not see one another."""
    if unit.domain != "sea" or unit.can(Ability.SLIPS_PAST) or not (enemies := turn.defenders(zone)):
        return []
    dives = (event for event in turn.events if isinstance(event, Withdrew) and event.rule == "submerge")
    submerged = any((event.space, event.role) == (zone, "defender") for event in dives)
    return [
        enemy
        for enemy in enemies
        if not (submerged and enemy.can(Ability.SUBMERGES)) and not (is_transport(unit) and is_transport(enemy.type))
    ]


def ships_stop_at_enemies(turn: Turn, unit: UnitType, zone: Space) -> str | None:
    enemies = _in_the_way(turn, unit, zone)
    return f"{zone} holds the enemy's {listing(enemies)}, so {unit.many} must stop there." if enemies else None


def hostile_zone_in_noncombat(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    enemies = () if turn.phase.attacks else _in_the_way(turn, unit, there)
    return f"{there} holds the enemy's {listing(enemies)}, and a noncombat move cannot enter it." if enemies else None


def submarines_stop_at_hunters(turn: Turn, unit: UnitType, zone: Space) -> str | None:
    for hunter in turn.enemies(zone) if unit.domain == "sea" and unit.can(Ability.SLIPS_PAST) else ():
        if hunter.can(Ability.HUNTS_SUBMARINES) and not (hunter.flies and unit.can(Ability.HIDES_FROM_AIRCRAFT)):
            return f"{zone} holds an enemy {hunter.type.name}, so {unit.many} must stop there."
    return None


def submarines_pass_on(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for boat in movers:
        if boat.can(Ability.SLIPS_PAST) and boat.has_travelled and not boat.fought and turn.is_hostile(boat.space):
            yield Remark(boat.line, f"{boat.space} is hostile, so a noncombat move may cross it but not end there.")


def transports_do_not_meet(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for zone, ships in attacks.by_space(movers).items():
        fleets = (*turn.mine(zone), *turn.defenders(zone)) if zone in turn.sea_battles else ()
        if fleets and all(is_transport(ship.type) for ship in fleets if not ship.is_spoils):
            for ship in ships:
                remedy = f'Add "ignore {zone}"' if attacks.escapes(turn, ship) else 'Put this line under "noncombat"'
                yield Remark(ship.line, f"Transports do not fight one another, so {zone} has no battle. {remedy}.")


def loads_are_for_battle(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    """Cargo may stay aboard a transport that fights at sea."""
    fighting = {unit.line for zone in turn.sea_battles for unit in turn.my_cargo(zone)}
    return (fault for fault in attacks.loads_must_land(turn, movers) if fault.line not in fighting)


def aircraft_stay_aboard(turn: Turn) -> None:
    """Those that a carrier would leave with no deck are its cargo for the rest of the turn."""
    carriers = [ship for ship in turn.all_mine() if ship.free_decks and turn.just_moved(ship)]
    for carrier in (ship for ship in carriers if ship.space != ship.home):
        planes = [plane for plane in turn.mine(carrier.home) if plane.flies and not plane.has(Trait.LANDS_ON_WATER)]
        planes.sort(key=lambda plane: not plane.has_travelled)
        safe = housed(
            (p for p in planes if not (turn.phase.attacks and p.has_travelled)), vacancies(turn, carrier.home)
        )
        left = [plane for plane in planes if plane not in safe and not (plane.has_travelled or plane.fought)]
        if aboard := housed(left, carrier.vacant_decks):
            for plane in aboard:
                turn.embark(plane, carrier)
                plane.stopped = "An aircraft that was not launched before its carrier moved is cargo."
            turn.emit(Moved(stacks(aboard), tuple(carrier.route), "voyage", rule="transport"))


class _Released(dict[Piece, int]):
    """Transports that fought, with the room that their cargo took."""


def release_transports(turn: Turn) -> None:
    """One that fought, and neither retreated nor made an assault, may load or unload."""
    for ship in turn.all_mine():
        if ship.type.ferries and ship.fought and not ship.landings and ship.space == ship.route[-1]:
            ship.resume(0)
            turn.notes(_Released)[ship] = sum(unit.type.size for unit in ship.cargo)


def released_transports_do_one_thing(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for ship, laden in turn.notes(_Released).items():
        if ship.delivered and ship.delivered + sum(unit.type.size for unit in ship.cargo) > laden:
            yield Remark(ship.line, "A transport that has fought may load or unload, but not both.")


def boats_keep_to_the_coast(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    """Boats that a battle left at sea may stay there, so only the zones that this phase's moves touch are tested."""
    ships = [ship for ship in movers if ship.type.domain == "sea" and ship.has_travelled]
    for zone, line in {zone: ship.line for ship in ships for zone in (ship.home, ship.space)}.items():
        if not all(map(turn.board.is_sea, turn.board[zone].neighbours)):
            continue
        rules = {boat: list(in_force(turn, Tender, unit=boat.type, space=zone)) for boat in turn.mine(zone)}
        if not (boats := [boat for boat in rules if rules[boat]]):
            continue
        tenders = rules[boats[0]]
        tended = sum(
            tender.each
            for tender, _ in tenders
            for ship in turn.friends(zone)
            if tender.by.covers(ship.type) and not ship.cargo
        )
        gone = any(ship.home == zone and tender.by.covers(ship.type) for ship in ships for tender, _ in tenders)
        if len(boats) > tended and (gone or any(boat in ships for boat in boats)):
            limit = f"{tenders[0][0].each} with each empty {tenders[0][0].by}"
            yield Remark(line, f"{zone} has no coast, and {boats[0].type.many} keep the open sea only {limit}.")


def take_prizes(battle: Battle) -> None:
    """Ships that nothing can fight for strike their colours to a surface warship. Aircraft and submarines sink them."""
    turn, defender = battle.turn, battle.defender
    prizes = [ship for ship in defender.standing if ship.has(Trait.PRIZE)]
    if not prizes or not any(ship.can(Ability.BLOCKS) for ship in battle.attacker.standing):
        return
    _, doomed = defenceless(battle.attacker.force, defender.force)
    prizes = [ship for ship in prizes if ship.type in doomed]
    gone = stacks(prizes)
    for ship in prizes:
        defender.pieces.remove(ship)
        turn.give(ship, turn.power)
        ship.stopped = "A ship cannot move in the turn in which it is captured."
    if prizes:
        news = sentence(f"{turn.power} captured {listing(prizes)} in {battle.space}")
        turn.emit(Noted(news, battle.space, gone=gone, come=stacks(prizes), rule="prize"))


def bulky_aircraft_need_room(turn: Turn) -> None:
    """Each takes a second place. An aircraft that has nowhere else to land is let aboard all the same."""
    if turn.phase.attacks:
        return
    for zone in dict.fromkeys(plane.space for plane in turn.all_mine() if plane.flies and turn.just_moved(plane)):
        decks = vacancies(turn, zone) if turn.board.is_sea(zone) else []
        planes = [plane for plane in turn.mine(zone) if plane.flies and not plane.has(Trait.LANDS_ON_WATER)]
        bulky = [plane for plane in planes if any(kinds(plane.type) for deck in decks for kinds in deck.bulky)]
        come = (plane for plane in planes if turn.just_moved(plane) and turn.could_land.get(plane) != [zone])
        if bulky and len(planes) + len(bulky) > len(decks) and (lines := [each.line for each in come if each.line]):
            rule = f"{bulky[0].type.many.capitalize()} take two places each"
            turn.fault(max(lines), f"{rule}, so the {len(decks)} in {zone} are too few for {listing(planes)}.")
