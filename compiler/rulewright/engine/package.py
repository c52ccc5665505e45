"""Puts together the files of an engine's package.

`rules.py` and `traced.py` come from the writer's lines, `state.py` and `tables.py` from the symbols that
those lines use, and the two JSON files from `catalog` and `layout`.
"""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulewright.desugar import desugar
from rulewright.engine.catalog import CatalogBuilder, name_of
from rulewright.engine.layout import LayoutBuilder
from rulewright.engine.names import import_order, natural_order, prose, quoted
from rulewright.engine.numbering import Numbering
from rulewright.engine.sites import Sites
from rulewright.engine.symbols import SECTIONS, Symbols, python_type, tuple_of
from rulewright.engine.wrapping import INDENT, WIDTH, wrap_statement
from rulewright.engine.writer import RUNTIME_NAMES, Line, Writer
from rulewright.headroom import collector_paused, deep_recursion
from rulewright.lower import lower
from rulewright.lower.ir import Site
from rulewright.model.game import Game
from rulewright.model.nouns import Counter
from rulewright.model.setup import Setup
from rulewright.runtime.atlas import Atlas
from rulewright.runtime.grid import Grid

_CONSTANT = re.compile(r'"[^"\n]*"|(?<![\w.])([A-Z]\w+)')
_JSON = json.JSONEncoder(check_circular=False)


def generate(game: Game, setup: Setup, *, standalone: bool = False, worded: bool = False) -> dict[str, str]:
    """The text of each file, by its path in the package. `setup` is what `new_game` does by default.

    With `worded`, a design that has no text gets one in the catalog, derived from its effect.
    """
    with deep_recursion(), collector_paused():
        package = _Package(game, setup, standalone).write_files(worded)
    if standalone:
        sources = sorted(files("rulewright.runtime").iterdir(), key=lambda source: source.name)
        package |= {f"runtime/{s.name}": s.read_text("utf-8") for s in sources if s.name.endswith(".py")}
    return package


class _CounterAttribute(NamedTuple):
    """A counter as the template of `state.py` needs it."""

    name: str
    type: str
    start: str
    per: str | None  # "player" or "piece"
    is_keyed: bool


class _Package:
    def __init__(self, game: Game, setup: Setup, standalone: bool) -> None:
        self.game = game
        self.setup = setup
        self.standalone = standalone
        self.program = lower(desugar(game))
        self.numbering = Numbering(self.program)
        self.symbols = Symbols(game.nouns, self.numbering)
        self.sites = Sites(Site(game.id, game.nouns.about.span))
        self.writer = Writer(self.program, self.symbols, self.sites)

    def write_files(self, worded: bool) -> dict[str, str]:
        lines = self.writer.write()
        catalog = CatalogBuilder(self.program, self.setup, self.numbering, self.sites, worded)
        layout = LayoutBuilder(self.writer, catalog)
        fast_code = "\n".join([line.fast for line in lines if line.fast and line.fast[0] not in '#"'])
        traced_code = "\n".join([line.traced for line in lines if line.traced and line.traced[0] not in '#"'])
        rules, fast_sites = self._write_rules(lines, False, _names_in(fast_code))
        state = self._write_state()
        tables = self._write_tables()
        table_facts = layout.table_facts(self.setup)
        fingerprint = _digest(fast_code, _without_headings(state + tables), _JSON.encode(table_facts))
        traced, traced_sites = self._write_rules(lines, True, _names_in(traced_code), fingerprint)
        code_facts = layout.code_facts({"rules.py": fast_sites, "traced.py": traced_sites})
        catalog_text, layout_text = (
            _write_json(catalog.build(fingerprint)),
            _write_json({**table_facts, **code_facts}),
        )
        build = _digest(catalog_text, layout_text)
        return {
            "__init__.py": self._render("__init__.py", modules=self._module_lists()),
            "catalog.json": catalog_text,
            "layout.json": layout_text.replace("{\n", f'{{\n "build": "{build}",\n', 1),
            "py.typed": "",
            "rules.py": rules,
            "state.py": state,
            "tables.py": tables,
            "traced.py": traced,
        }

    def _render(self, template: str, **context: Any) -> str:
        name = prose(name_of(self.game.nouns.about), 40)
        runtime = ".runtime" if self.standalone else "rulewright.runtime"
        common = {"name": name, "runtime": runtime, "standalone": self.standalone}
        return _template_environment().get_template(f"{template}.jinja").render(common | context)

    def _module_lists(self) -> list[str]:
        lists = {"MODULES": self.game.nouns.modules, "DEFAULT_MODULES": self.setup.modules}
        texts = [f"{name}: tuple[str, ...] = {tuple_of([*map(quoted, ids)])}" for name, ids in lists.items()]
        return [line for text in texts for line in wrap_statement(text, 0)]

    def _write_rules(
        self, lines: list[Line], traced: bool, used: set[str], fingerprint: str = ""
    ) -> tuple[str, list[int]]:
        """A module, and the site of each of its lines."""
        body: list[str] = []
        sites: list[int] = []
        last_site, number = None, 0
        for depth, fast_text, traced_text, site in lines:
            text = traced_text if traced else fast_text
            if text is None:
                continue
            if site is not last_site:
                last_site, number = site, self.sites.number(site) if site else 0
            if len(text) + 4 * depth <= WIDTH:
                body.append(INDENT * depth + text)
                sites.append(number)
            else:
                body += (wrapped := wrap_statement(text, depth))
                sites += [number] * len(wrapped)
        code = "\n".join(body)
        head = self._render(
            "rules.py", traced=traced, fingerprint=fingerprint, **self._imports_for(used)
        ).rstrip()
        return f"{head}\n{code}\n".rstrip() + "\n", [0] * (head.count("\n") + 1) + sites

    def _imports_for(self, used: set[str]) -> dict[str, object]:
        own = {name for name in self.writer.names.values() if name in used}
        constants = used & self.symbols.names.taken - own - RUNTIME_NAMES
        return {
            "used": used,
            "helpers": sorted(used & RUNTIME_NAMES - {"Any", "Final"}, key=import_order),
            "constants": sorted(constants, key=import_order),
        }

    def _write_state(self) -> str:
        counters = [self._describe_counter(counter) for counter in self.game.nouns.counters.values()]
        settings = [
            f"self.{name}: {kind} = {value}" for name, (kind, value) in sorted(self.symbols.settings.items())
        ]
        code = "\n".join([*settings, *(counter.start for counter in counters)])
        slots = sorted(["config", *(counter.name for counter in counters)], key=natural_order)
        return self._render(
            "state.py",
            counters=counters,
            settings=settings,
            slots=tuple_of([*map(quoted, slots)]),
            **self._imports_for(_names_in(code)),
        )

    def _describe_counter(self, counter: Counter) -> _CounterAttribute:
        kind, per = python_type(counter.type), None
        if counter.by:
            kind = f"dict[int, {kind}]"
        if counter.per:
            kind = f"list[{kind}]"
            per = "player" if counter.per == "player" else "piece"
        name, start = self.symbols.counters[counter.id], self.symbols.start_of(counter)
        return _CounterAttribute(name, kind, start, per, is_keyed=counter.by is not None)

    def _write_tables(self) -> str:
        sections = {section: self.symbols.lines(section) for section in SECTIONS}
        return self._render(
            "tables.py",
            grid=_spell_grid(self.numbering.grid),
            has_maps=self.game.nouns.maps is not None,
            sections=sections,
            has_nothing=any(
                re.search(r"\bNOTHING\b", line) for line in sections["Fields"] + sections["Values"]
            ),
            numbering=self.numbering,
        )


def _spell_grid(grid: Grid) -> str:
    shapes = tuple_of([f"0x{shape:X}" for shape in grid.shapes])
    sizes = f"width={grid.width}, height={grid.height}, stride={grid.stride}"
    if isinstance(grid, Atlas):
        plan, numbers = (_spell_data(data) for data in (grid.topology.plan, grid.numbers))
        return f"Atlas({sizes}, shapes={shapes}, plan={plan}, numbers={numbers})"
    return f"Grid({sizes}, shapes={shapes})" if grid.shapes else f"Grid({sizes})"


def _spell_data(data: object) -> str:
    match data:
        case str():
            return quoted(data)
        case dict():
            return (
                "{"
                + ", ".join(f"{_spell_data(key)}: {_spell_data(each)}" for key, each in data.items())
                + "}"
            )
        case list():
            return f"[{', '.join(map(_spell_data, data))}]"
    return repr(data)


@cache
def _template_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("rulewright.engine"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["wrap"] = lambda text, depth=0: "\n".join(wrap_statement(text, depth))
    environment.globals["imports"] = _import_line
    return environment


def _import_line(module: str, names: Iterable[str]) -> str:
    line = f"from {module} import {', '.join(names)}"
    if len(line) <= WIDTH:
        return line
    return "".join([f"from {module} import (\n", *(f"    {name},\n" for name in names), ")"])


def _write_json(sections: Mapping[str, object]) -> str:
    """One entry a line, which keeps it readable and its changes small."""
    lines = [f' "{key}": {_write_json_section(value)}' for key, value in sections.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _write_json_section(value: object) -> str:
    if isinstance(value, dict) and any(isinstance(each, dict | list) for each in value.values()):
        entries = [f"  {_JSON.encode(key)}: {_JSON.encode(each)}" for key, each in value.items()]
        return "{\n" + ",\n".join(entries) + "\n }"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join([f"  {_JSON.encode(each)}" for each in value]) + "\n ]"
    return _JSON.encode(value)


def _names_in(code: str) -> set[str]:
    """The constants, types and runtime functions that some code uses."""
    code = "\n".join(set(code.split("\n")))  # most lines of a large deck are repeats
    called = {
        name
        for name in RUNTIME_NAMES
        if f"{name}(" in code and re.search(rf"{name}\((?<![\w.]{name}\()", code)
    }
    return called.union(_CONSTANT.findall(code))


def _without_headings(module: str) -> str:
    """Without the imports and the titles, which differ between builds of the same rules."""
    return "\n".join(line for line in module.splitlines() if line and not line.startswith(("from ", '"""')))


def _digest(*texts: str) -> str:
    return sha256("\0".join(texts).encode("utf-8", "surrogatepass")).hexdigest()[:16]
