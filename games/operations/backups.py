"""The whole database as one file, which any database and any later release can take back.

The file is gzipped JSON lines: a header that names the migrations that had been applied, then for each table an object
with its fields and an array for each row, and last `null`. Both ways use the models as those migrations left them.
"""

import gzip
import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from adjudicator.errors import Unusable

FORMAT = "adjudicator-backup/1"
BATCH = 100  # rows; a report may be large
_PASSING = {"games.heartbeat"}  # true only of the processes that wrote it
_PDF = ("games.report", "pdf")

Migrations = list[tuple[str, str]]
Tables = dict[str, type[models.Model]]


def back_up(path: Path, *, pdfs: bool = True) -> int:
    """Of one instant, while the service runs. The file is whole or absent, and private. Gives the number of rows."""
    rows = 0
    with tempfile.TemporaryDirectory(dir=path.parent) as folder, _snapshot():
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        with gzip.open(draft, "wt", compresslevel=6, encoding="ascii") as file:
            for line in _contents(pdfs):
                rows += isinstance(line, tuple)
                file.write(json.dumps(line, default=_as_text, separators=(",", ":")) + "\n")
        with draft.open("rb") as written:
            os.fsync(written)
        draft.replace(path)
    return rows


@contextmanager
def _snapshot() -> Iterator[None]:
    """It holds up no writer. That is why this is not `atomic`, which on SQLite takes the write lock."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _contents(pdfs: bool) -> Iterator[object]:
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations)
    if not applied:
        raise Unusable("This database is empty. Are the settings those of the service?")
    yield {"format": FORMAT, "migrations": applied}
    for label, model in _tables(loader, applied).items():
        if label not in _PASSING:
            fields = [each.attname for each in model._meta.fields if pdfs or (label, each.name) != _PDF]
            yield {"table": label, "fields": fields}
            yield from model._base_manager.order_by("pk").values_list(*fields).iterator(BATCH)
    yield None


def _as_text(value: Any) -> str:
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _tables(loader: MigrationLoader, migrations: Migrations) -> Tables:
    if unknown := [".".join(each) for each in migrations if each not in loader.graph.nodes]:
        raise Unusable(f"This was made by a newer release, with the migration {unknown[0]}. Upgrade first.")
    apps = loader.project_state(migrations).apps
    return dict(sorted((each._meta.label_lower, each) for each in apps.get_models(include_auto_created=True)))


def restore(path: Path) -> int:
    """Into a database with no people, and so no games. All or nothing. Gives the number of rows."""
    migrations = _check(path)
    tables = _tables(MigrationLoader(connection), migrations)
    _empty_the_database()
    executor = MigrationExecutor(connection)
    forwards = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    executor.migrate(None, [step for step in forwards if (step[0].app_label, step[0].name) in migrations])
    with transaction.atomic(), connection.cursor() as cursor:
        rows = _load(path, tables)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    call_command("migrate", verbosity=0)
    return rows


def _lines(path: Path) -> Iterator[Any]:
    with gzip.open(path, "rt", encoding="ascii") as file:
        yield from map(json.loads, file)


def _check(path: Path) -> Migrations:
    """Read it to the end before anything is touched."""
    try:
        lines = _lines(path)
        header = next(lines, None)
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise Unusable(f"{path} is not a backup that this release can read.")
        if sum(line is None for line in lines) != 1:
            raise EOFError("its end is missing")
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise Unusable(f"{path} is damaged, or is not a backup: {error}") from None
    return [(app, name) for app, name in header["migrations"]]


def _empty_the_database() -> None:
    """A site that has been started once has today's tables, and the backup may need older ones."""
    loader = MigrationLoader(connection)
    if not loader.applied_migrations:
        return
    tables = _tables(loader, sorted(loader.applied_migrations))
    people = tables.get(settings.AUTH_USER_MODEL.lower())
    if people and people._base_manager.exists():
        raise Unusable("This database is in use: it has people or games. Restore into a new one.")
    with connection.schema_editor() as editor:
        for table in [*(model._meta.db_table for model in tables.values()), "django_migrations"]:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _load(path: Path, tables: Tables) -> int:
    """In plain SQL, since saving a model would stamp it with today's date. Foreign keys are checked at the commit."""
    count, quote = 0, connection.ops.quote_name
    with connection.cursor() as cursor:
        for are_rows, lines in groupby(islice(_lines(path), 1, None), lambda line: isinstance(line, list)):
            if not are_rows:
                for heading in filter(None, lines):
                    meta = tables[heading["table"]]._meta
                    cursor.execute(f"DELETE FROM {quote(meta.db_table)}")  # whatever a migration has put there
                    fields: list[Any] = [meta.get_field(name) for name in heading["fields"]]
                continue
            columns, blanks = ", ".join(quote(field.column) for field in fields), ", ".join("%s" for _ in fields)
            while batch := [list(map(_stored, fields, row)) for row in islice(lines, BATCH)]:
                cursor.executemany(f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({blanks})", batch)
                count += len(batch)
    return count


def _stored(field: "models.Field[Any, Any]", value: object) -> Any:
    if value is None and isinstance(field, models.JSONField) and not field.null:
        return connection.ops.adapt_json_value(None, None)  # JSON's own null
    return field.get_db_prep_save(field.to_python(value), connection)
