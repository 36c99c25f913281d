"""The random player's tries at what a rulebook adds: special orders, clauses and the starting bonus."""

from adjudicator.computer.blanks import Blanks
from adjudicator.computer.sheet import Sheet
from adjudicator.orders.reader import read_script
from adjudicator.rulebook.force import book_of, holders
from adjudicator.rulebook.offers import open_offers
from adjudicator.rulebook.scene import Scene
from adjudicator.standing import clause_faults

_MOST_OFFERS = 6  # in one phase, besides those of advantages
_TRIES = 8  # at filling in each


def try_special_orders(sheet: Sheet, *timings: str) -> None:
    turn, whim = sheet.turn, sheet.whim
    offers = [each for each in open_offers(turn) if turn.phase.name in each[1].phases and each[1].timing in timings]
    common = whim.some((each for each in offers if not each[0].is_advantage), _MOST_OFFERS)
    rare = [each for each in offers if each[0].is_advantage and whim.chance(50)]
    # One with nothing to fill in is seldom refused, and may be as final as leaving the game.
    chosen = [*rare, *(each for each in common if whim.chance(60 if "{" in each[1].shape.shape else 10))]
    if not chosen:
        return
    blanks = Blanks(sheet)
    for rule, offer in chosen:
        places = offer.where.listed(Scene(turn, rule, turn.power, turn.power)) if offer.where else ()
        for text in dict.fromkeys(blanks.fill(offer.shape, places) for _ in range(_TRIES)):
            if sheet.special(text):
                break


def some_clauses(sheet: Sheet, role: str) -> list[str]:
    """A few of those that the power may give in this role."""
    turn, blanks = sheet.turn, Blanks(sheet)
    rules = (rule for rule in book_of(turn).active if turn.power in holders(turn, rule, turn.power))
    forms = [clause.shape for rule in rules for clause in rule.clauses if clause.role in (role, None)]
    opening = "defending anywhere" if role == "defender" else "in every battle"
    texts = (blanks.fill(form) for form in sheet.whim.some(forms, 3))
    scripts = {text: read_script(f"{opening}: {text}", turn.edition.vocabulary) for text in texts}
    return [text for text, script in scripts.items() if not (script.faults or any(clause_faults(script, turn.edition)))]
