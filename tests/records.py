"""Game records made without the site."""

import random

from adjudicator import RULES_VERSION
from adjudicator.dice import commitment, turn_key
from adjudicator.exchange import plain, write_position
from adjudicator.record import FORMAT, Record, RecordedTurn, without_plans
from tests.notation import match
from tests.random_player import play_turn

SEED = "seed"


def random_game(number, turns, **options):
    """A match from the opening position, and each text that it accepted with its ruling."""
    game, rng = match("Soviet Union", setup="start", dice=SEED, options=options), random.Random(number)
    played = []
    for _ in range(turns):
        if not game.position.winner:
            played += play_turn(game, rng)
    return game, played


def record_of(game, rulings):
    """The JSON of the record of a match that was played with SEED."""
    turns = [_turn(ruling.progress, is_over=True) for ruling in rulings if ruling.status == "complete"]
    if not game.position.winner:
        turns.append(_turn(game.progress, is_over=False))
    start, now = write_position(rulings[0].progress.start), write_position(game.position)
    return plain(Record(format=FORMAT, game="test", seed=None, start=start, position=now, turns=tuple(turns)))


def _turn(progress, is_over):
    start = progress.start
    key = turn_key(SEED, start.turn_name)
    return RecordedTurn(
        round=start.round,
        power=start.power,
        name=start.turn_name,
        commitment=commitment(key),
        key=key.hex() if is_over else None,
        rules=RULES_VERSION,
        board=start.edition.data_hash,
        submissions=progress.submissions if is_over else without_plans(progress.submissions),
        rolls=progress.rolls,
        answers=progress.answers,
        position=write_position(progress.position) if is_over else None,
    )
