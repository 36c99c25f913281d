"""The tests that `when` and `unless` are made of. Each is a function in `conditions/`, named with dashes in data."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from adjudicator.rulebook.scene import Scene

Condition = Callable[[Scene, Any], bool]
Test = TypeVar("Test", bound=Condition)

CONDITIONS: dict[str, Condition] = {}


def condition(test: Test) -> Test:
    """The annotation of its second parameter says what the data must give."""
    name = test.__name__.strip("_").replace("_", "-")
    assert name not in CONDITIONS, f"two conditions are called {name}"
    CONDITIONS[name] = test
    return test


class Tests:
    def __init__(self, tests: Iterable[tuple[Condition, Any]] = ()) -> None:
        self.tests = tuple(tests)

    def all_hold(self, scene: Scene) -> bool:
        for test, given in self.tests:  # noqa: SIM110 - a generator costs more than most tests
            if not test(scene, given):
                return False
        return True

    def any_holds(self, scene: Scene) -> bool:
        return bool(self.tests) and any(test(scene, given) for test, given in self.tests)


NO_TESTS = Tests()
