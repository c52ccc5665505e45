"""An expansion whose sample is modelled on one of the game's own cards."""

from collections import Counter
from itertools import chain, count

from rulewright.export import data
from rulewright.model.nouns import Design, Nouns
from rulewright.model.setup import designs_with
from rulewright.model.types import NUMBER, Base
from rulewright.pack import Pack
from rulewright.starters.filling import Files, fill_templates, module_id, title_from

_ITS_OWN = {"name", "plural", "gender", "text", "flavor", "image", "count"}


def expansion_files(name: str, game: Pack) -> Files:
    nouns = game.game.nouns
    model = _choose_model(game)
    stem = f"sample_{model.family}" if model else "bonus"
    taken = {*nouns.designs, *nouns.counters, *nouns.zones, *nouns.fields, *game.game.values}
    files = fill_templates(
        "expansion",
        id=module_id(name, game),
        name=title_from(name),
        game=game.game.id,
        family=model and model.family,
        model=model and model.id,
        sample_id=next(id for id in chain([stem], (f"{stem}_{n}" for n in count(2))) if id not in taken),
        sample=model and _make_sample(model, nouns),
        remarks=_remarks_on_fields(nouns),
        vocabulary=_list_everyday_words(game),
    )
    if not game.game.is_playable:
        del files["scenarios.yaml"]
    return files


def _choose_model(game: Pack) -> Design | None:
    """The simplest design of the commonest kind, among the cards with an effect to edit if there are any."""
    designs = [d for d in designs_with(game.game.nouns, ()).values() if d.family in ("card", "tile")]
    designs = [design for design in designs if design.family == "card"] or designs
    designs = [design for design in designs if "effect" in design.code] or designs
    sizes = Counter(design.kind for design in designs)
    return min(designs, key=lambda design: (-sizes[design.kind], _rate_intricacy(design)), default=None)


def _rate_intricacy(design: Design) -> tuple[bool, bool, int]:
    """A card that gains something is the easiest to make one's own."""
    code = [span.text.strip() for span in design.code.values()]
    return "do nothing" in code, not any("gain " in each for each in code), sum(map(len, code))


def _list_everyday_words(game: Pack) -> dict[str, list[str]]:
    nouns = game.game.nouns
    counters = (each for each in nouns.counters.values() if each.shown and not each.module)
    kinds = (each for each in nouns.kinds.values() if each.id != each.family and not each.module)
    found = {
        "What players gain and lose": [c.id for c in counters if c.per == "player" and c.type == NUMBER],
        "Zones": [zone.id for zone in nouns.zones.values() if zone.id != "box" and not zone.module],
        "Kinds": [kind.id for kind in kinds],
    }
    return {title: ids for title, ids in found.items() if ids}


def _make_sample(model: Design, nouns: Nouns) -> data.Plain:
    written = {*model.spans, *model.code, "shape", "keywords"} - _ITS_OWN
    facts = {key: value for key, value in data.design_data(model, nouns).items() if key in written}
    return {"kind": model.kind, "name": f"Sample {model.family}"} | facts | {"count": 1}


def _remarks_on_fields(nouns: Nouns) -> dict[str, str]:
    choices = {
        id: f.type.names for id, f in nouns.fields.items() if f.type.base is Base.WORD and f.type.names
    }
    remarks = {id: ", ".join(words) for id, words in choices.items()} | {"count": "copies"}
    remarks |= {
        id: "the model's: write your own" for id, f in nouns.fields.items() if f.type.base is Base.TEXT
    }
    return {id: f"    # {remark}" for id, remark in remarks.items()}
