import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from adjudicator.errors import Unusable

_PATIENCE_SECONDS = 2


@contextmanager
def plain_errors(file: Path) -> Iterator[None]:
    """For work on a file and the database."""
    try:
        yield
    except Unusable as error:
        raise CommandError(error) from None
    except OperationalError as error:
        raise CommandError(f"The database failed: {error}") from None
    except OSError as error:
        raise CommandError(f"{file} cannot be used: {error.strerror}.") from None


def _migrations() -> MigrationExecutor:
    """A connection that is dropped just as the listener starts must not end it."""
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return MigrationExecutor(connection)
        except OperationalError as error:
            if time.monotonic() > give_up:
                raise CommandError(f"The database cannot be reached: {error}") from None
            connection.close()
            time.sleep(0.1)


class SiteCommand(BaseCommand):
    """A command that needs the database, and says so plainly if it is not ready."""

    requires_system_checks = []  # they load the whole web site, and "serve" has run them

    def execute(self, *args: Any, **options: Any) -> Any:
        executor = _migrations()
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError('The database is not set up. Start the service with "serve", or run "migrate".')
        return super().execute(*args, **options)
