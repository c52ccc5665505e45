"""Which modules, options and seats a command works with, and the designs that they leave in the game."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from rulewright.model.nouns import Data, Design, Nouns, Revision


@dataclass(frozen=True, slots=True)
class Setup:
    """A legal selection, in the terms that an engine's `new_game` takes."""

    modules: tuple[str, ...] = ()  # in the order of the pack, with those that switch themselves on
    options: Mapping[str, Data] = field(default_factory=dict)  # only those that were given
    seats: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # from 0


def designs_with(nouns: Nouns, modules: Collection[str]) -> dict[str, Design]:
    """The designs in the game while these modules are on, with their changes made."""
    on = frozenset(modules)
    found = {}
    for design in nouns.designs.values():
        revisions = [r for r in nouns.revisions.get(design.id, ()) if r.needs <= on]
        if design.needs <= on and all(r.design for r in revisions):
            for revision in revisions:
                design = _apply_revision(design, revision)
            found[design.id] = design
    return found


def _keys_to_replace(old: Design, new: Design, changed: Iterable[str]) -> set[str]:
    """A new map brings new layers, and new keywords their numbers."""
    keys = set(changed)
    if keys & {"map", "legend"}:
        keys |= {"map"} | {name for name, value in new.fields.items() if isinstance(value, frozenset)}
    if "keywords" in keys:
        keys |= {*old.keywords, *new.keywords}
    return keys


def _apply_revision(design: Design, revision: Revision) -> Design:
    new = revision.design
    assert new is not None
    keys = _keys_to_replace(design, new, revision.changed)

    def merged(part: str) -> dict[str, object]:
        kept = {key: value for key, value in getattr(design, part).items() if key not in keys}
        return kept | {key: value for key, value in getattr(new, part).items() if key in keys}

    wording = {
        key: getattr(new.wording, key) for key in keys & {"name", "plural", "gender", "text", "flavor"}
    }
    if "effect" in keys and "text" not in keys:
        wording["text"] = None  # it described the old effect
    own = {"count", "starts_in", "back", "image", "icon", "color", "keywords", "map"}
    parts = {key: getattr(new, key) for key in keys & own}
    parts |= {part: merged(part) for part in ("fields", "code", "spans", "sources")}
    return replace(design, wording=replace(design.wording, **wording), **parts)
