import pytest


@pytest.fixture(autouse=True)
def no_installed_fonts(monkeypatch):
    """What is printed must not depend on the fonts of the computer that runs the tests."""
    monkeypatch.setattr("rulewright.theme.fonts.installed_fonts", list)
