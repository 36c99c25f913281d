"""A moderated game without the site. It keeps what a service would, in the way that `adjudicator.moderation` asks."""

from dataclasses import dataclass, field

from adjudicator import RULES_VERSION
from adjudicator.dice import KeyedDice, commitment, turn_key
from adjudicator.exchange import plain, write_position
from adjudicator.judge import Progress, judge
from adjudicator.moderation.commands import End
from adjudicator.moderation.docket import Docket, Judged
from adjudicator.moderation.reader import read_request
from adjudicator.moderation.ruling import enact, preview
from adjudicator.orders.plans import Plans
from adjudicator.orders.reader import read_script
from adjudicator.position import Position
from adjudicator.record import FORMAT, Record, RecordedTurn, name_of_turn, so_far
from adjudicator.report.narration import Narrator
from adjudicator.standing import amend
from adjudicator.verify import verify


@dataclass
class Moderated:
    start: Position
    seed: str = "seed"
    standing: dict = field(default_factory=dict)

    def __post_init__(self):
        self.edition = self.start.edition
        self.turns, self.rulings, self.frozen, self.refused, self.ended = [], [], {}, None, None
        self._open(self.start)

    @property
    def progress(self):
        return self.turns[-1].progress

    @property
    def position(self):
        return self.ended or self.progress.position

    @property
    def names(self):
        return [turn.name for turn in self.turns]

    def units(self, space):
        return Narrator(self.edition, None).units(self.position.units.get(space, ()))

    def stand(self, power, text):
        self.standing[power] = amend(Plans(), read_script(text, self.edition.vocabulary).standing)

    def submit(self, text):
        name, asked = self.turns[-1].name, self.progress.question is not None
        script = read_script(text, self.edition.vocabulary, answering=asked)
        standing = self.frozen[name] if asked else self.standing
        ruling = judge(self.progress, script, standing, KeyedDice(turn_key(self.seed, name)))
        self._enter(ruling)
        if ruling.errors:
            self.refused = script
        return ruling

    def play(self, *texts):
        for text in texts:
            ruling = self.submit(text)
            assert ruling.accepted and not ruling.errors, ruling.errors
        return self

    def preview(self, text):
        return preview(read_request(text, self.edition), self._docket())

    def rule(self, text):
        request = read_request(f"reason: it is only fair\n{text}\napply", self.edition)
        outcome = enact(request, self._docket())
        self.turns[outcome.kept :] = outcome.turns
        self.rulings += filter(None, [outcome.entry("Mo", "2026-05-01T12:00:00Z")])
        if outcome.played:
            self._enter(outcome.played)
        if request.all(End):
            self.ended = outcome.after
        return outcome

    def record(self):
        return Record(
            format=FORMAT,
            game="test",
            seed=self.seed if self.ended or self.position.winner else None,
            start=write_position(self.start),
            position=write_position(self.position),
            turns=tuple(map(self._recorded, self.turns)),
            rulings=tuple(self.rulings),
        )

    def json(self):
        return plain(self.record())

    def verified(self):
        verdict = verify(self.json())
        assert verdict.mismatch is None, verdict.mismatch
        assert not any("other rules" in note for note in verdict.notes)
        return verdict

    def _docket(self):
        return Docket(
            record=self.record(),
            progress=self.progress,
            seed=self.seed,
            standing=self.standing,
            frozen=self.frozen,
            refused=self.refused,
        )

    def _open(self, start):
        self.turns.append(Judged(name_of_turn(start, self.rulings), (), Progress.at(start)))

    def _enter(self, ruling):
        if not ruling.accepted:
            return
        turn, is_over, self.refused = self.turns[-1], ruling.status == "complete", None
        if not turn.progress.rolls and not turn.progress.question:
            self.frozen[turn.name] = dict(self.standing)
        self.turns[-1] = Judged(turn.name, turn.amendments, ruling.progress, (*turn.events, *ruling.events), is_over)
        if is_over and not self.position.winner:
            self._open(self.position)

    def _recorded(self, turn):
        progress, key = turn.progress, turn_key(self.seed, turn.name)
        return RecordedTurn(
            round=progress.start.round,
            power=progress.start.power,
            name=turn.name,
            commitment=commitment(key),
            key=key.hex() if turn.is_over else None,
            rules=RULES_VERSION,
            board=self.edition.data_hash,
            submissions=progress.submissions if turn.is_over else so_far(progress),
            rolls=progress.rolls,
            answers=progress.answers,
            position=write_position(progress.position) if turn.is_over else None,
            amendments=turn.amendments,
        )
