"""Carrying new mines and manned torpedoes from a factory's port, and putting them in the water."""

from adjudicator.errors import Refusal
from adjudicator.movement.selection import take_each
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.wording import sentence


class _New(set[Piece]):
    pass


def note_new_device(scene: Scene) -> None:
    scene.turn.notes(_New).update(scene.pieces)


def _devices(scene: Scene, present: list[Piece], where: str) -> list[Piece]:
    present = [piece for piece in present if piece.has(Trait.FIRES_AT_PASSING_SHIPS)]
    return take_each(scene.turn, scene.terms.units, present, lambda _: None, where=where)


def stow(scene: Scene) -> None:
    turn, zone = scene.turn, scene.space
    assert zone
    if not any(turn.control[coast] == turn.power and turn.factory(coast) for coast in turn.board[zone].neighbours):
        raise Refusal(sentence(f"Only what a factory builds goes aboard, and {turn.power} has none beside {zone}"))
    devices = _devices(scene, [piece for piece in turn.mine(zone) if piece in turn.notes(_New)], f"newly in {zone}")
    loads: dict[Piece, list[Piece]] = {ship: [] for ship in turn.mine(zone) if ship.type.domain == "sea"}
    for device in devices:
        room = (ship for ship in loads if ship.could_hold([*ship.cargo, *loads[ship], device], ship.type.capacity))
        if not (ship := next(room, None)):
            raise Refusal(f"The ships of {turn.power} in {zone} have no room for {listing(devices)}.")
        loads[ship].append(device)
    for ship, load in loads.items():
        for device in load:
            turn.embark(device, ship)
    scene.note(f"{listing(devices)} went aboard in {zone}")


def lay(scene: Scene) -> None:
    turn, zone = scene.turn, scene.space
    assert zone
    devices = _devices(scene, turn.my_cargo(zone), f"aboard a ship in {zone}")
    if turn.phase.attacks and not all(device.type.attack for device in devices):
        raise Refusal('Mines attack nothing. Put this line under "noncombat".')
    for device in devices:
        device.came_by = device.ship
        turn.put(device, zone)
        device.route, device.stopped = [zone], "It has just been put in the water."
    turn.outfit(devices)
    scene.note(f"{listing(devices)} went into the water in {zone}")
