"""What the judge says of a draft, for the order form and the API."""

import hashlib
import time
from dataclasses import dataclass

import msgspec
from django.core.cache import caches

from adjudicator.errors import Remark
from adjudicator.events import BattleBegan
from adjudicator.exchange import write_position
from adjudicator.position import Position
from adjudicator.preview import Draft, Odds, battle_odds
from adjudicator.report.answer import echoes
from adjudicator.report.narration import Narrator
from games import ledger
from games.models import Prompt
from games.views.limits import calculator

SECONDS_FOR_ODDS = 1.0  # after which a check starts on no more battles; the next check goes on


@dataclass(frozen=True)
class PlannedBattle:
    space: str
    attackers: str
    defenders: str
    is_raid: bool
    on_land: bool
    odds: Odds | None


@dataclass(frozen=True)
class Check:
    errors: list[Remark]
    warnings: list[Remark]
    echoes: list[Remark]
    ipcs_left: int
    battles: list[PlannedBattle]


def draft_for(prompt: Prompt, text: str) -> Draft:
    """Raises Diverged. Of the standing orders, a draft keeps only the public ban on guests."""
    return Draft(ledger.progress_seen(prompt.turn, prompt.seat.powers), text, ledger.everyones_standing(prompt.game))


def check(draft: Draft) -> Check:
    start, until = draft.progress.start, time.monotonic() + SECONDS_FOR_ODDS
    narrator = Narrator(start.edition, start.power)
    battles = [
        PlannedBattle(
            began.space,
            narrator.units(began.attackers),
            narrator.units(began.garrison),
            began.raid,
            not start.edition.board.is_sea(began.space),
            _odds(draft.eve_of(began), began, until),
        )
        for began in draft.battles
    ]
    ruling = draft.ruling
    return Check(ruling.errors, ruling.warnings, echoes(draft.script, ruling), draft.ipcs_left, battles)


def _odds(start: Position, began: BattleBegan, until: float) -> Odds | None:
    """Kept, since most keystrokes change no battle."""
    key = "odds:" + hashlib.sha256(msgspec.json.encode(began) + msgspec.json.encode(write_position(start))).hexdigest()
    odds: Odds | None = caches["odds"].get(key)
    if odds is None and (patience := until - time.monotonic()) > 0:
        with calculator(patience) as is_free:
            if is_free and (odds := battle_odds(start, began)):
                caches["odds"].set(key, odds, 3600)
    return odds
