"""Reading a line, or a clause, by the forms that an edition's rules give."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from adjudicator.errors import Refusal
from adjudicator.limits import MAX_SHAPE_LENGTH
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.terms import Terms
from adjudicator.wording import series

if TYPE_CHECKING:
    from adjudicator.orders.forms import Form

Forms = Sequence[tuple[str, "Form"]]  # each with the name that it is stored by


def fill_in(text: str, forms: Forms, words: Vocabulary) -> tuple[str, Terms, str] | None:
    """The name, the terms and the clean text, if some form has this shape. Raises Refusal."""
    refusals = []
    for name, form in forms:
        try:
            if form.opens(text) and (terms := form.read(text, words)) is not None:
                return name, terms, form.write(terms, words)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[0]
    return None


def shapes_like(text: str, forms: Forms) -> str:
    """Those that open as this text does, or else with its first word. The closest in words, then letters, is first."""
    verb = text.partition(" ")[0].lower()
    forms = [(name, form) for name, form in forms if form.is_suggested]
    alike = [form for _, form in forms if form.opens(text) and form.opening != verb]
    alike = alike or [form for _, form in forms if form.opening.partition(" ")[0] == verb]
    alike.sort(key=lambda form: -SequenceMatcher(None, form.shown, text.lower()[:MAX_SHAPE_LENGTH]).ratio())
    alike.sort(key=lambda form: -len({*form.shown.split()} & {*text.lower().split()}))
    return series(list(dict.fromkeys(f'"{form.shown}"' for form in alike))[:6], "or")
