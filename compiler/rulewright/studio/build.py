"""A pack that loaded, and what is made from it on request."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from rulewright.api import engine_files
from rulewright.diagnostics import UsageError
from rulewright.headroom import collector_paused
from rulewright.importing import import_engine
from rulewright.link.setup import resolve_setup
from rulewright.model.nouns import Module, Option
from rulewright.model.types import Base
from rulewright.pack import Pack
from rulewright.runtime.protocols import Engine
from rulewright.studio.edition import Edition
from rulewright.studio.opening import folders_by_name
from rulewright.studio.pictures import Album
from rulewright.studio.probes import Probes
from rulewright.studio.problems import Json
from rulewright.wording import LANGUAGES, Words, plain

EDITIONS_KEPT = 8


class Build:
    def __init__(self, pack: Pack, previous: "Build | None" = None) -> None:
        self.pack = pack
        self.id = secrets.token_hex(6)
        self.album: Album = Album(previous.album if previous else None)
        self.nouns = pack.game.nouns
        self.languages = [lang for lang in self.nouns.languages if lang in LANGUAGES] or ["en"]
        self._editions: dict[object, Edition] = {}

    @cached_property
    def engine(self) -> Engine:
        """As `build` writes it. Wording every card would take longer, and the table shows only a few."""
        with collector_paused():
            return import_engine(self.pack.game.id, engine_files(self.pack))

    @cached_property
    def probes(self) -> Probes:
        """It takes a second engine, so it waits for the first question."""
        return Probes(self.pack)

    def edition(
        self, modules: Collection[str], lang: str = "", options: Mapping[str, Any] | None = None
    ) -> Edition:
        """Without `options`, it has those of the command line that these modules leave open."""
        if unknown := [name for name in modules if name not in self.nouns.modules]:
            raise UsageError(f"{self.nouns.about.id} has no module `{unknown[0]}`.")
        options = self._open_options(modules) if options is None else options
        given = {name: value for name, value in options.items() if value != self.nouns.options[name].default}
        setup, lang = resolve_setup(self.nouns, modules, given, {}), lang or self.languages[0]
        key = (setup.modules, tuple(given.items()), lang)
        if key not in self._editions:
            if len(self._editions) >= EDITIONS_KEPT:
                self._editions.clear()
            self._editions[key] = Edition(replace(self.pack, setup=setup), lang, self.album)
        return self._editions[key]

    @cached_property
    def summary(self) -> Json:
        """What the page needs for its heading, its switches and its set-up form."""
        nouns, setup = self.nouns, self.pack.setup
        own = self.edition(setup.modules)
        languages = list(dict.fromkeys([*self.languages, *LANGUAGES]))
        speakers = [own.words, *(Words(self.pack.game, setup, lang) for lang in languages[1:])]
        return {
            "id": self.id,
            "game": nouns.about.id,
            "name": own.words.name(nouns.about),
            "expansion": self.pack.expansion and own.words.name(nouns.modules[self.pack.expansion]),
            "expansion_id": self.pack.expansion,
            "playable": self.pack.game.is_playable,
            "min_players": nouns.min_players,
            "max_players": nouns.max_players,
            "languages": languages,
            "folders": folders_by_name(nouns),
            "modules": {
                name: _describe_module(module, own, speakers) for name, module in nouns.modules.items()
            },
            "options": {
                name: _describe_option(option, own) for name, option in nouns.options.items() if option.shown
            },
            "setup": {"modules": setup.modules, "options": dict(setup.options), "seats": dict(setup.seats)},
        }

    def _open_options(self, modules: Collection[str]) -> Json:
        fixed = {name for module in modules for name in self.nouns.modules[module].fixes}
        return {
            name: value
            for name, value in self.pack.setup.options.items()
            if name not in fixed and self.nouns.options[name].needs <= set(modules)
        }


def _describe_module(module: Module, edition: Edition, speakers: list[Words]) -> Json:
    return {
        "name": edition.words.name(module),
        "names": {words.lang: words.name(module) for words in speakers},
        "color": edition.theme.module_color(module.id),
        "requires": module.requires,
        "excludes": module.excludes,
        "comes_with": module.comes_with,
        "per_player": module.per_player,
        "group": module.group,
        "fixes": dict(module.fixes),
    }


def _describe_option(option: Option, edition: Edition) -> Json:
    return {
        "name": edition.words.name(option),
        "text": plain(edition.words.written(option)),
        "type": option.type.base.name.lower(),
        "default": option.default,
        "min": option.min,
        "max": option.max,
        "needs": sorted(option.needs),
        "choices": edition.choices(option.type) if option.type.base is not Base.NUMBER else {},
    }
