"""Making an edition out of another and some rules: its own, a club's house rules, or both."""

import dataclasses
import hashlib
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from adjudicator.board import Board, Layout, Terms
from adjudicator.edition import Edition
from adjudicator.errors import Unusable
from adjudicator.rulebook.book import Rulebook
from adjudicator.rulebook.checking import check_board, check_reading
from adjudicator.rulebook.mechanism import NO_EFFECTS
from adjudicator.rulebook.mechanisms.victory import Victory
from adjudicator.rulebook.reading import Reading, read_rules
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.weaving import without, woven
from adjudicator.traits import Trait
from adjudicator.units import UnitType
from adjudicator.wording import quoted

MAX_CUSTOM_BYTES = 1_000_000


def written_in(folder: Path) -> tuple[dict[str, Any], str]:
    """The tables of every file in a folder, and their text."""
    texts = [path.read_text("utf-8") for path in sorted(folder.rglob("*.toml"))]
    return {rule_id: table for text in texts for rule_id, table in tomllib.loads(text).items()}, "".join(texts)


def with_rules(plain: Edition, folder: Path) -> Edition:
    """The names in an edition's own rules are checked by the tests, not each time that it is loaded."""
    tables, text = written_in(folder)
    return bound_to(plain, [reading.rule for reading in read_rules(tables)], tables, plain.board, text.encode())


def customised(edition: Edition, board: Mapping[str, Any] | None, house_rules: Mapping[str, Any] | None) -> Edition:
    """Raises Unusable."""
    try:
        # Sorted, since PostgreSQL does not keep the order of a position's keys.
        custom = msgspec.json.encode({"board": board or {}, "house_rules": house_rules or {}}, order="sorted")
    except (TypeError, RecursionError, UnicodeError) as error:
        raise Unusable(f"The board and house rules must be plain tables: {error}.") from None
    if len(custom) > MAX_CUSTOM_BYTES:
        raise Unusable(f"The board and house rules are larger than the limit of {MAX_CUSTOM_BYTES // 1000:,} kB.")
    return _customised(edition, custom)


class _Custom(msgspec.Struct):
    board: dict[str, Any]
    house_rules: dict[str, Any]


@lru_cache(maxsize=32)
def _customised(edition: Edition, written: bytes) -> Edition:
    try:
        custom = msgspec.json.decode(written, type=_Custom)
        layout = msgspec.convert(custom.board, Layout) if custom.board else None
        repealed = msgspec.convert(custom.house_rules.get("repeal", []), list[str])
    except msgspec.ValidationError as error:
        raise Unusable(f"The board or the house rules cannot be used. {error}.") from None
    own, models = (edition.rulebook.rules, edition.rulebook.tables) if edition.rulebook else ({}, {})
    tables = {rule_id: table for rule_id, table in custom.house_rules.items() if rule_id != "repeal"}
    for rule_id in repealed:
        if rule_id not in own:
            raise Unusable(f"{edition.title} has no rule {quoted(rule_id)} to repeal.")
    board, readings = layout.board() if layout else edition.board, [*read_rules(tables, models)]
    if layout and layout.victory and not any(_states_terms(reading.rule) for reading in readings):
        readings += _as_a_rule(layout.victory)
    rules = {rule.id: _repealed(rule) if rule.id in repealed else rule for rule in own.values()}
    if any(_states_terms(reading.rule) for reading in readings):
        rules = {rule.id: rule for rule in rules.values() if not _states_terms(rule)}
    rules |= {reading.rule.id: reading.rule for reading in readings}

    plain = edition.plain or edition
    if parts := {part for rule_id in repealed for part in own[rule_id].parts}:
        plain = dataclasses.replace(plain, procedure=without(plain.procedure, parts))
    bound = bound_to(plain, rules.values(), models, board, edition.data_hash.encode() + written)
    bound = dataclasses.replace(bound, custom={key: part for key, part in msgspec.to_builtins(custom).items() if part})
    if custom.board:
        check_board(bound)
    for reading in readings:
        check_reading(reading, bound)
    return bound


def _states_terms(rule: Rule) -> bool:
    return any(isinstance(effect, Victory) for effect in rule.effects)


def _as_a_rule(victory: Iterable[Terms]) -> Sequence[Reading]:
    effects = [{"does": Victory.does, **msgspec.json.decode(msgspec.json.encode(terms))} for terms in victory]
    text = "After each round, a side wins if it meets the terms that the board states."
    return read_rules({"board-victory": {"name": "Victory", "text": text, "effects": effects}})


def _repealed(rule: Rule) -> Rule:
    """Its units and tokens keep their names, so that a position which has them can still be read."""
    locked = frozenset({Trait.LOCKED})
    return Rule(
        id=rule.id,
        name=rule.name,
        text="Repealed by a house rule.",
        group=rule.group,
        power=rule.power,
        optional=rule.is_held,
        technology=rule.technology,
        clauses=rule.clauses,
        units={
            kind: UnitType(kind, unit.domain, unit.cost, traits=locked, plural=unit.plural, aliases=unit.aliases)
            for kind, unit in rule.units.items()
        },
        tokens={name: replace(token, effects=NO_EFFECTS) for name, token in rule.tokens.items()},
    )


def bound_to(plain: Edition, rules: Iterable[Rule], tables: Mapping[str, Any], board: Board, source: bytes) -> Edition:
    book = Rulebook(rules, board, tables)
    return dataclasses.replace(
        plain,
        units={**plain.units, **{kind: unit for rule in book.rules.values() for kind, unit in rule.units.items()}},
        board=board,
        effects={**plain.effects, **dict.fromkeys(book.technologies, ())},
        procedure=woven(plain.procedure, book),
        data_hash=hashlib.sha256(plain.data_hash.encode() + source).hexdigest(),
        rulebook=book,
        plain=plain,
    )
