"""A whole game as JSON, to move it to another site. It holds every secret: the seed, standing orders and press."""

from typing import Any, Literal

from django.core import serializers
from django.core.exceptions import FieldDoesNotExist, ObjectDoesNotExist, ValidationError
from django.core.serializers.base import DeserializationError
from django.db import DatabaseError, transaction
from django.db.models import Field, Model
from msgspec import Struct

from accounts.models import User
from adjudicator.errors import Unusable
from adjudicator.exchange import checked, plain
from adjudicator.verify import verify
from adjudicator.wording import quoted
from games import letters, models, timing
from games.founding import check_name
from games.models import Game
from games.record import record_of

# With the way from each to its game. A row comes after those that it cannot do without.
_TABLES: dict[type[Model], str] = {
    Game: "pk",
    models.Seat: "game",
    models.Absence: "seat__game",
    models.Submission: "game",
    models.Ruling: "game",
    models.Turn: "game",
    models.Prompt: "game",
    models.Play: "turn__game",
    models.StandingOrders: "seat__game",
    models.Press: "game",
    models.Appeal: "game",
    models.Motion: "game",
    models.Report: "game",
}
_CACHES = {"pdf"}


class _Row(Struct):
    model: str
    pk: int
    fields: dict[str, Any]


class _Archive(Struct):
    archive: Literal[1]  # its format
    people: list[tuple[int, str]]  # each with their address
    rows: list[_Row]


def export_game(game: Game) -> Any:
    """Read again if the game has moved meanwhile."""
    judged = game.submissions.exclude(sequence=None)
    while True:
        count = judged.count()
        rows = [row for table in _TABLES for row in _rows(table, game)]
        if judged.count() == count:
            people = User.objects.filter(pk__in=_people_in(rows)).values_list("pk", "email")
            return plain(_Archive(1, list(people), rows))


def _rows(table: type[Model], game: Game) -> list[_Row]:
    stored = table._base_manager.filter(**{_TABLES[table]: game.pk}).order_by("pk")
    fields = [field.name for field in _fields(table) if field.name not in _CACHES]
    return [_Row(**row) for row in serializers.serialize("python", stored, fields=fields)]


def _fields(table: type[Model]) -> list["Field[Any, Any]"]:
    return [*table._meta.fields, *table._meta.many_to_many]


def _people_in(rows: list[_Row]) -> set[int]:
    names = {
        table._meta.label_lower: [field.name for field in _fields(table) if field.related_model is User]
        for table in _TABLES
    }
    values = (row.fields[name] for row in rows for name in names[row.model])
    return {pk for value in values for pk in (value if isinstance(value, list) else [value]) if pk}


def import_game(data: object, name: str | None = None) -> Game:
    """Store it, check its record, and mail everyone a new reply address. Raises Unusable, and then stores nothing."""
    archive = checked(data, _Archive)
    games = [row for row in archive.rows if row.model == Game._meta.label_lower]
    if len(games) != 1:
        raise Unusable(f"An export holds one game, and this holds {len(games)}.")
    name = games[0].fields["name"] = name or str(games[0].fields.get("name"))
    check_name(name)
    if Game.objects.filter(name__iexact=name).exists():
        raise Unusable(f"There is already a game called {quoted(name)}. Give this one another with --name.")
    try:
        with transaction.atomic():
            _store(archive)
            game = Game.objects.get(name=name)
            if mismatch := verify(plain(record_of(game))).mismatch:
                raise Unusable(f"This game does not replay as it is recorded. {mismatch}")
            _welcome(game)
    except KeyError as error:
        raise Unusable(f"This export is damaged: it lacks {error}.") from None
    except (DatabaseError, DeserializationError, FieldDoesNotExist, ObjectDoesNotExist, ValidationError) as error:
        raise Unusable(f"This export is damaged, or is from a newer version: {error}") from None
    return game


def _store(archive: _Archive) -> None:
    """Every row gets a new id, in the old order. A link to a row that comes later is made last."""
    if unknown := {row.model for row in archive.rows} - {table._meta.label_lower for table in _TABLES}:
        raise DeserializationError(f"there is no table {quoted(min(unknown))}")
    ids: dict[Any, int] = {(User, pk): User.objects.at(address).pk for pk, address in archive.people}
    later = []
    for table in _TABLES:
        for row in sorted((row for row in archive.rows if row.model == table._meta.label_lower), key=lambda it: it.pk):
            fields = dict(row.fields)
            for field in _fields(table):
                other, old = field.related_model, fields.get(field.name)
                if other and isinstance(old, list):
                    fields[field.name] = [ids[other, pk] for pk in old]
                elif other and old is not None:
                    fields[field.name] = ids.get((other, old))
                    if fields[field.name] is None:
                        later.append((table, row.pk, field.name, (other, old)))
            (stored,) = serializers.deserialize("python", [{"model": row.model, "fields": fields}])
            stored.save()
            ids[table, row.pk] = stored.object.pk
    for table, pk, name, target in later:
        table._base_manager.filter(pk=ids[table, pk]).update(**{name: ids[target]})


def _welcome(game: Game) -> None:
    """Nobody is late for the time that the move took."""
    prompt = game.open_prompt
    if prompt is None:
        return
    prompt.deadline, prompt.stage = timing.new_deadline(prompt.seat), models.Prompt.Stage.OPEN
    prompt.save(update_fields=["deadline", "stage"])
    news = f"The game {game} has moved to this referee. From now on, reply to this mail or a later one."
    letters.tell_moderator(game, "The game has moved", news)
    letters.call_for_dice(game)
    for seat in game.seats.all():
        letters.brief(seat, "The game has moved", news)
