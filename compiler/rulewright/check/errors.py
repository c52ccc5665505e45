"""How the checker gives up on one line and carries on with the next.

with scope.reporting():
    raise CheckError("wrong-type", "A number is needed here.", term.span)
"""

from collections.abc import Callable

from rulewright.diagnostics import Report, Span
from rulewright.diagnostics.report import Hint, Related, Severity
from rulewright.model.expressions import Expr


class CheckError(Exception):
    """Abandons the line being checked. Without a code it follows from a mistake already reported."""

    def __init__(
        self,
        code: str = "",
        message: str = "",
        at: Span | None = None,
        hint: Hint = "",
        related: Related = (),
    ) -> None:
        super().__init__(message)
        self.code, self.message, self.at, self.related = code, message, at, related
        self.hint = hint
        self.others: list[CheckError] = []  # elsewhere on the same line

    def add_to(self, report: Report, severity: Severity = "error") -> None:
        if self.at:
            add = report.error if severity == "error" else report.warning
            add(self.code, self.message, self.at, self.hint, self.related)
        for other in self.others:
            other.add_to(report, severity)


class ErrorRecovery:
    """A context that reports an error raised inside it, and carries on after it."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.count = 0  # of the lines abandoned so far

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if not isinstance(error, CheckError):
            return False
        self.count += 1
        error.add_to(self._report)
        return True


def check_independently(*checks: Callable[[], Expr]) -> list[Expr]:
    """Checks parts of a line that don't lean on each other, so that a slip in one hides none in the next."""
    checked, errors = [], []
    for check in checks:
        try:
            checked.append(check())
        except CheckError as error:
            errors.append(error)
    if errors:
        errors[0].others += [other for other in errors[1:] if other.code == "unknown-name"]
        raise errors[0]
    return checked
