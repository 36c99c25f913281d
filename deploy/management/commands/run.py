import os
import sys
from typing import Any

from django.core.management.base import CommandParser

from deploy import processes
from deploy.celery import prepare_broker
from games.management.base import SiteCommand


class Command(SiteCommand):
    help = "Run one part of the service, for systemd or a container to watch over."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("part", choices=processes.modules())
        parser.add_argument("--host", default="127.0.0.1", help="the address that web and listener listen on")
        parser.add_argument("--port", type=int, default=processes.WEB_PORT)
        parser.add_argument("--smtp-port", type=int, default=processes.SMTP_PORT)

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_broker()
        module = processes.modules(options["host"], options["port"], options["smtp_port"])[options["part"]]
        os.execve(sys.executable, [sys.executable, "-P", "-m", *module], processes.environment())
