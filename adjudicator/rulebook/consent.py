"""A yes or no, which a clause of a plan or standing order gives."""

from adjudicator.battle.battle import Battle
from adjudicator.names import Power, Role, Space
from adjudicator.orders.plans import Plan, Plans
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.turn import Turn

YES: Choice = ("yes",)
NO: Choice = ("no",)


def consents(
    battle: Battle, power: Power, clause: str, offer: str, *, by_default: bool, to: Power | None = None
) -> bool:
    """The power need have no part in the battle. `to` is whoever asks, if several may."""

    def follow(plan: Plan) -> Choice:
        given = plan.reaction(clause)
        return YES if (given.terms is not None if given else by_default) else NO

    dilemma = Dilemma(
        clauses=(clause,),
        follow=follow,
        allows=(YES, NO).__contains__,
        wording=lambda: f'{offer} Answer "{clause}" or "never {clause}".',
    )
    role: Role = "attacker" if power == battle.turn.power else "defender"
    step = f"{clause} to {to}" if to else clause
    return battle.turn.ask(Question(battle.space, battle.round, step, power, role, dilemma)) == YES


def has_agreed(turn: Turn, power: Power, space: Space, clause: str) -> bool:
    """Whether its standing orders there have this public clause, for everyone or for the power to play."""
    given = turn.notices.get(power, Plans()).at(space).reaction(clause)
    return bool(given and given.terms is not None and given.terms.power in (None, turn.power))
