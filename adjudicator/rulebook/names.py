"""Types for the names that rules give. A key of such a type, or of a `Kind`, `Power` or `Space`, is checked by it."""

from typing import NewType

ClauseName = NewType("ClauseName", str)
RuleId = NewType("RuleId", str)
Technology = NewType("Technology", str)
TokenName = NewType("TokenName", str)
