from email import message_from_bytes, policy

from django.core import mail as django_mail

from adjudicator.editions import edition_named
from adjudicator.exchange import plain
from adjudicator.opening import opening
from games import ledger, referee
from games.founding import read_seat, start_game
from games.mail import intake, outbox
from games.models import Game
from games.record import record_of
from tests.service.mails import ANN, BOB, MODERATOR, compose


class Club:
    """One game, with the worker's jobs done in this process. Ann plays the Allies, and Bob the other side."""

    def __init__(self, start=None, name="test", seed="a seed", seats=None, **settings):
        start = start or opening(edition_named("1942"))
        edition = start.edition
        seats = seats or [f"{side}={ANN if side == 'Allies' else BOB}" for side in edition.sides]
        self.game = start_game(
            name, start, MODERATOR, [read_seat(seat, edition) for seat in seats], seed=seed, **settings
        )
        self.work()

    def work(self):
        referee.advance(self.game.pk)
        outbox.deliver()

    def inbox(self, address, since=0):
        sent = [mail for mail in django_mail.outbox[since:] if address in mail.to]
        return [message_from_bytes(mail.message().as_bytes(), policy=policy.default) for mail in sent]

    def reply_address(self, address):
        return str(self.inbox(address)[-1]["Reply-To"])

    def post(self, sender, text, to=None, **headers):
        """Hand a mail to the service without letting the worker at it."""
        to = to or self.reply_address(sender)
        return intake.receive(sender, to, compose(sender, to, text, **headers))

    def write(self, sender, text, to=None, **headers):
        """Gives what the sender gets back, if anything."""
        mark = len(django_mail.outbox)
        self.post(sender, text, to, **headers)
        self.work()
        answers = self.inbox(sender, mark)
        return answers[-1] if answers else None

    def play(self, text):
        """As whoever is to play."""
        return self.write(self.game.open_prompt.seat.player.email, text)

    @property
    def position(self):
        return ledger.current_position(self.game)

    @property
    def record(self):
        return plain(record_of(Game.objects.get(pk=self.game.pk)))
