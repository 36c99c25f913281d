"""The rule cases in tests/cases."""

import pytest

from tests.rule_cases import all_cases, play_case


@pytest.mark.parametrize(("edition", "case"), [pytest.param(*case, id=name) for name, *case in all_cases()])
def test_case(edition, case):
    play_case(edition, case)
