"""A stored game as its record. `adjudicator.record.sealed` takes the secrets out of one."""

from collections import defaultdict

from adjudicator import RULES_VERSION
from adjudicator.exchange import checked
from adjudicator.names import Power
from adjudicator.orders.types import Amendment
from adjudicator.record import FORMAT, Record, RecordedRuling, RecordedTurn, so_far
from games import ledger
from games.models import Game, Play, Turn


def record_of(game: Game) -> Record:
    """Read again if a ruling has set turns aside meanwhile."""
    while True:
        rulings = ledger.entries_of(game)
        record = _record(game, rulings)
        if game.rulings.count() == len(rulings):
            return record


def _record(game: Game, rulings: tuple[RecordedRuling, ...]) -> Record:
    # Plays are read first, and decide where the record ends, so a turn judged meanwhile cannot tear it.
    plays = list(Play.objects.filter(turn__game=game).defer("events", "standing"))
    by_turn: defaultdict[int, list[Play]] = defaultdict(list)
    for play in plays:
        by_turn[play.turn_id].append(play)
    turns = []
    for turn in game.turns.defer("start"):
        turns.append(_recorded(turn, by_turn[turn.pk]))
        if turns[-1].key is None:
            break
    declared = Game.objects.values_list("declared", flat=True).get(pk=game.pk) if rulings else None
    position = declared or (by_turn[turn.pk][-1].position if by_turn[turn.pk] else turn.start)
    return Record(
        format=FORMAT,
        game=game.name,
        seed=game.seed if position["winner"] or game.conceded_to or declared else None,
        start=game.start,
        position=position,
        turns=tuple(turns),
        rulings=rulings,
    )


def _recorded(turn: Turn, plays: list[Play]) -> RecordedTurn:
    is_over = bool(plays) and plays[-1].ends_turn
    return RecordedTurn(
        round=turn.round,
        power=Power(turn.power),
        name=turn.name,
        commitment=turn.commitment,
        key=turn.key.hex() if is_over else None,
        rules=plays[0].rules_version if plays else RULES_VERSION,
        board=plays[0].board_hash if plays else turn.game.edition_in_play.data_hash,
        submissions=ledger.submissions_of(plays) if is_over else so_far(ledger.progress_of(turn, plays)),
        rolls=ledger.rolls_of(plays),
        answers=ledger.answers_of(plays),
        position=plays[-1].position if is_over else None,
        amendments=checked(turn.amendments or [], tuple[Amendment, ...]),
    )
