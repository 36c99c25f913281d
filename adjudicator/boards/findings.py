"""What is wrong with a club's file, line by line."""

from collections.abc import Callable
from dataclasses import dataclass, field

from adjudicator.errors import Remark, Unusable
from adjudicator.limits import MAX_FAULTS
from adjudicator.wording import counted

Line = int | None


class Hopeless(Exception):
    """Reading on would tell the club nothing more. The reason is already among the errors."""


@dataclass
class Findings:
    errors: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{counted(len(set(self.errors)), 'error')} and {counted(len(set(self.warnings)), 'warning')}"

    def error(self, line: Line, message: str) -> None:
        self.errors.append(Remark(line, message))
        if len(self.errors) == MAX_FAULTS:
            raise self.give_up(None, f"Checking stopped after {MAX_FAULTS} errors.")

    def warn(self, line: Line, message: str) -> None:
        if len(self.warnings) < MAX_FAULTS:
            self.warnings.append(Remark(line, message))
        elif len(self.warnings) == MAX_FAULTS:
            self.warnings.append(Remark(None, f"Only the first {MAX_FAULTS} warnings are listed."))

    def give_up(self, line: Line, message: str) -> Hopeless:
        self.errors.append(Remark(line, message))
        return Hopeless()

    def listed(self) -> list[str]:
        """Errors and then warnings, each in the order of the file."""
        return [*_listed(self.errors, ""), *_listed(self.warnings, "warning: ")]

    def settle(self, file: str, warn: Callable[[str], object]) -> None:
        """Raise Unusable, naming every error, or else pass on the warnings."""
        if errors := _listed(self.errors, ""):
            raise Unusable("\n".join([f"{file} has {counted(len(errors), 'error')}.", *errors]))
        for warning in self.listed():
            warn(f"{file}: {warning}")


def _listed(remarks: list[Remark], label: str) -> list[str]:
    in_order = sorted(dict.fromkeys(remarks), key=lambda remark: (remark.line is None, remark.line))
    return [f"line {each.line}: {label}{each.message}" if each.line else label + each.message for each in in_order]
