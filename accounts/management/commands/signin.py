from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.validators import validate_email

from accounts.links import first_address, welcome


class Command(BaseCommand):
    help = "Print a link that signs someone in to the web site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address", nargs="?", help="whose link; by default the first user's")

    def handle(self, *args: Any, **options: Any) -> None:
        address = (options["address"] or first_address()).strip()
        try:
            validate_email(address)
        except ValidationError:
            raise CommandError(f'"{address}" is not a mail address.') from None
        self.stdout.write(welcome(address, settings.SITE_URL))
