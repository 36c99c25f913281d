import os

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every program, so there a skip means that a test has silently stopped running."""
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skipped under NO_SKIPS: {report.longrepr}"
    return report
