"""Says how to install a part of Rulewright that is optional.

require_extra("studio", "starlette", "uvicorn")
"""

from importlib.util import find_spec

from rulewright.diagnostics import UsageError


def require_extra(extra: str, *modules: str) -> None:
    """Refuse to go on, saying how to install `extra`, unless these top-level modules are there."""
    if any(find_spec(module) is None for module in modules):
        raise UsageError(
            f"This needs Rulewright's `{extra}` extra, which is not installed. Install Rulewright again as "
            f'you did before, with [{extra}] after its name or path: pip install "rulewright[{extra}]"'
        )
