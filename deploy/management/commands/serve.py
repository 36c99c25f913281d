import socket
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from accounts.links import first_address, welcome
from deploy import processes
from deploy.celery import prepare_broker
from deploy.supervisor import FailedToStart, Supervisor
from games.health import parts_up
from games.models import Heartbeat


class Command(BaseCommand):
    help = "Migrate the database, and run the web site, the SMTP listener, a worker and the scheduler."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=int, default=processes.WEB_PORT)
        parser.add_argument("--smtp-port", type=int, default=processes.SMTP_PORT)

    def handle(self, *args: Any, **options: Any) -> None:
        host, port, smtp_port = options["host"], options["port"], options["smtp_port"]
        _check_free(host, port, "--port")
        _check_free(host, smtp_port, "--smtp-port")
        try:
            call_command("migrate", verbosity=0)
        except OperationalError as error:
            raise CommandError(f"The database cannot be reached: {error}") from None
        prepare_broker()

        site, modules = processes.authority(host, port), processes.modules(host, port, smtp_port)
        if not settings.IMAP_URL:
            del modules["mailbox"]
        environment = {"ADJUDICATOR_URL": f"http://{site}", **processes.environment()}

        def announce() -> None:
            saved = "FolderBackend" in settings.EMAIL_BACKEND
            self.stdout.write(
                f"Adjudicator is up at http://{site}/ and takes mail on port {smtp_port}.\n"
                + (f"Mail is saved in {settings.DATA_FOLDER / 'mail'}, since EMAIL_URL is not set.\n" if saved else "")
                + (f"{welcome(first_address(), environment['ADJUDICATOR_URL'].rstrip('/'))}\n" if saved else "")
                + 'To watch a game, run the "demo" command in another terminal. Ctrl-C stops the service.'
            )
            self.stdout.flush()

        # Beats from an earlier run must not pass for this one's.
        Heartbeat.objects.all().delete()
        try:
            Supervisor(modules, environment).run(lambda: _is_up() and _answers(host, port), announce)
        except FailedToStart as error:
            raise CommandError(error) from None
        finally:
            Heartbeat.objects.all().delete()


def _check_free(host: str, port: int, flag: str) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}. Choose another port with {flag}.") from None


def _is_up() -> bool:
    """The mailbox is someone else's server, and the rest need not wait for it."""
    return all(is_up for part, is_up in parts_up().items() if part != Heartbeat.Part.MAILBOX)


def _answers(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True
