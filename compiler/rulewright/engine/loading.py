"""Imports an engine from its text, with nothing written."""

import sys
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from hashlib import sha256
from importlib import import_module
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_loader
from pathlib import PurePath
from types import ModuleType

from rulewright.engine.package import generate
from rulewright.model.game import Game
from rulewright.model.setup import Setup

PREFIX = "rulewright_engine_"
KEPT = 16  # a studio makes a new engine at each save, so the old ones must be able to go
_recent: OrderedDict[str, ModuleType] = OrderedDict()


def load_engine(game: Game, setup: Setup) -> ModuleType:
    return import_files(generate(game, setup))


def import_files(files: Mapping[str, str]) -> ModuleType:
    """The package that `generate` wrote, without `standalone`. The same files have the same name everywhere."""
    name = PREFIX + sha256("\0".join(files.values()).encode("utf-8", "surrogatepass")).hexdigest()[:16]
    if name not in _recent:
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)
        loader = _Loader(name, files)
        spec = spec_from_loader(name, loader)
        assert spec is not None
        sys.modules[name] = package = module_from_spec(spec)
        loader.exec_module(package)
        _recent[name] = package
    _recent.move_to_end(name)
    while len(_recent) > KEPT:
        old, _ = _recent.popitem(last=False)
        for module in [module for module in sys.modules if module.partition(".")[0] == old]:
            del sys.modules[module]
    return import_module(name)


class _Loader(SourceLoader):
    def __init__(self, package: str, files: Mapping[str, str]) -> None:
        self.package = package
        self.files = files

    def get_filename(self, fullname: str) -> str:
        return str(PurePath(f"<{self.package}>", f"{fullname.partition('.')[2] or '__init__'}.py"))

    def get_data(self, path: str) -> bytes:
        if PurePath(path).name not in self.files:
            raise FileNotFoundError(path)
        return self.files[PurePath(path).name].encode()


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, module = fullname.partition(".")
        loader = getattr(sys.modules.get(package), "__loader__", None) if package.startswith(PREFIX) else None
        if isinstance(loader, _Loader) and f"{module}.py" in loader.files:
            return spec_from_loader(fullname, loader)
        return None


_FINDER = _Finder()
