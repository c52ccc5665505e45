"""Imports an engine from its files, which need not be on disk. It uses the standard library alone."""

import atexit
import re
import shutil
import sys
import tempfile
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from hashlib import sha256
from importlib import import_module, invalidate_caches
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location, spec_from_loader
from pathlib import Path, PurePath
from threading import RLock
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.runtime.protocols import Engine

Files = Mapping[str, str | bytes]

KEPT = 16  # the studio makes a new engine at each save, so old ones must be able to go
_COMPILED = (".so", ".pyd")
_recent: OrderedDict[str, ModuleType] = OrderedDict()
_lock = RLock()


def unique_name(name: str, files: Files) -> str:
    """A package name that only this build has, and that is the same in every process."""
    digest = sha256()
    for path in sorted(files):
        digest.update(as_bytes(files[path]))
    return f"engine_{re.sub('[^A-Za-z0-9]', '_', name)}_{digest.hexdigest()[:12]}"


def import_engine(name: str, files: Files) -> "Engine":
    """Source files are imported under a unique name. Compiled ones keep the one that they were given."""
    compiled = next((path for path in files if "__mypyc" in path and path.endswith(_COMPILED)), None)
    with _lock:
        if compiled:
            return _import_compiled(PurePath(compiled).name.partition("__mypyc")[0], files)
        return _import_sources(unique_name(name, files), files)


def _import_sources(name: str, files: Files) -> ModuleType:
    if name not in _recent:
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)
        _recent[name] = _run_package(spec_from_loader(name, _Loader(name, files)))
    _recent.move_to_end(name)
    if len(_recent) > KEPT:
        oldest, _ = _recent.popitem(last=False)
        for module in [module for module in sys.modules if module.partition(".")[0] == oldest]:
            del sys.modules[module]
    return _recent[name]


def _import_compiled(name: str, files: Files) -> ModuleType:
    """Machine code can only be loaded from a real file."""
    if name not in sys.modules:
        folder = Path(tempfile.mkdtemp(prefix="rulewright-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(as_bytes(content))
        invalidate_caches()
        _run_package(spec_from_file_location(name, folder / "__init__.py"))
    return import_module(name)


def _run_package(spec: ModuleSpec | None) -> ModuleType:
    assert spec is not None and spec.loader is not None
    package = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


class _Loader(SourceLoader):
    def __init__(self, package: str, files: Files) -> None:
        self.root = PurePath(f"<{package}>")
        self.files = files

    def source_of(self, module: str) -> str | None:
        parts = module.split(".")[1:]
        paths = ("/".join([*parts, "__init__.py"]), "/".join(parts) + ".py")
        return next((path for path in paths if path in self.files), None)

    def get_filename(self, fullname: str) -> str:
        return str(self.root / (self.source_of(fullname) or ""))

    def get_data(self, path: str) -> bytes:
        inside = PurePath(path).as_posix().removeprefix(f"{self.root}/")
        if inside not in self.files:
            raise FileNotFoundError(path)
        return as_bytes(self.files[inside])


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        loader = getattr(sys.modules.get(fullname.partition(".")[0]), "__loader__", None) if path else None
        if isinstance(loader, _Loader) and loader.source_of(fullname):
            return spec_from_loader(fullname, loader)
        return None


_FINDER = _Finder()
