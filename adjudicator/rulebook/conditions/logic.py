"""Conditions made of others."""

from adjudicator.rulebook.condition import Tests, condition
from adjudicator.rulebook.scene import Scene


@condition
def any_of(scene: Scene, tables: list[Tests]) -> bool:
    """All the conditions of some one of these tables hold."""
    return any(tests.all_hold(scene) for tests in tables)
