"""Runs the `main()` of each module here, or of those named: `python -m benchmarks playouts building`."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path


def main(wanted: list[str]) -> int:
    found = sorted(each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]))
    sections = [name for name in found if name not in ("__main__", "measuring")]
    if unknown := [name for name in wanted if name not in sections]:
        print(
            f"There is no benchmark called {unknown[0]}. There are: {', '.join(sections)}.", file=sys.stderr
        )
        return 2
    for name in wanted or sections:
        print(f"\n{name.capitalize()}", flush=True)
        import_module(f"benchmarks.{name}").main()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
