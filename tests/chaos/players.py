"""People who know only what the mail tells them. Each game follows a script, so its true outcome is known."""

from dataclasses import dataclass, field
from email.utils import make_msgid

from adjudicator.computer.random_player import RandomPlayer
from adjudicator.computer.selfplay import play_turn
from adjudicator.editions import edition_named
from adjudicator.exchange import write_position
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.opening import opening
from tests.service.mails import body, compose, pdfs

POISON = "buy 666 infantry"


@dataclass(frozen=True)
class Script:
    edition: str
    seed: str
    steps: list[tuple[int, str]]  # the number of the side that writes, and its orders
    outcome: dict  # the position that they lead to


def write_script(name, seed, turns):
    edition = edition_named(name)
    match, steps = Match(Progress.at(opening(edition)), seed), []
    players = dict.fromkeys(edition.sides, RandomPlayer(seed))
    if match.awaits_set_up:
        match.set_up()  # as the referee will
    for _ in range(turns):
        side = match.position.side(match.progress.awaited)
        for text, ruling in play_turn(match, players):
            assert ruling.accepted, f"The random player's orders in {name} were refused. Try another --seed."
            steps.append((edition.sides.index(side), text))
            side = match.position.side(match.progress.awaited)
    return Script(name, seed, steps, write_position(match.position))


@dataclass
class Table:
    """The two players of one game."""

    name: str
    script: Script
    is_poisoned: bool = False  # its first orders kill every worker that takes them
    sent: int = 0  # steps
    acknowledged: set[str] = field(default_factory=set)  # Message-IDs of our orders
    arrived: dict[str, tuple[str, list[str]]] = field(default_factory=dict)  # the recipient and PDFs, by Message-ID
    reply_to: dict[str, str] = field(default_factory=dict)

    @property
    def players(self):
        return [f"{who}@{self.name}.example.org" for who in ("ann", "bob")]

    @property
    def moderator(self):
        return f"mod@{self.name}.example.org"

    @property
    def reports(self):
        """How many both players have had, the opening among them."""
        return min(sum(to == player and bool(names) for to, names in self.arrived.values()) for player in self.players)

    @property
    def is_ready(self):
        return self.sent < min(self.reports, len(self.script.steps))

    def read(self, recipient, mail):
        """Like a mail program, this shows a Message-ID once."""
        if (message_id := str(mail["Message-ID"]).strip()) in self.arrived:
            return
        self.arrived[message_id] = recipient, list(pdfs(mail))
        if recipient in self.players:
            self.reply_to[recipient] = str(mail["Reply-To"])
            if "could not judge" in " ".join(body(mail).split()):
                self.sent, self.is_poisoned = self.sent - 1, False

    def write(self):
        """The next orders, as their Message-ID, sender, recipient and bytes."""
        side, text = self.script.steps[self.sent]
        self.sent += 1
        sender, message_id = self.players[side], make_msgid(domain="example.org")
        text = f"{POISON}\n{text}" if self.is_poisoned else text
        to = self.reply_to[sender]
        return message_id, sender, to, compose(sender, to, text, Message_ID=message_id)
