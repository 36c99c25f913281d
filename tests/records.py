"""Game records made without the site."""

from adjudicator import RULES_VERSION
from adjudicator.computer.random_player import RandomPlayer
from adjudicator.computer.selfplay import play_turn
from adjudicator.dice import commitment, turn_key
from adjudicator.editions import edition_named
from adjudicator.exchange import plain, write_position
from adjudicator.match import Match
from adjudicator.opening import opening
from adjudicator.progress import Progress
from adjudicator.record import FORMAT, Record, RecordedTurn, without_plans

SEED = "seed"


def random_game(number, turns, edition="1942", **options):
    """A match from the opening position, and each text that it accepted with its ruling."""
    game = Match(Progress.at(opening(edition_named(edition), options)), SEED)
    players = dict.fromkeys(game.position.edition.sides, RandomPlayer(str(number)))
    played = []
    for _ in range(turns):
        if not game.position.winner:
            played += play_turn(game, players)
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
