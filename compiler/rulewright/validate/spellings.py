"""Widening a schema to every spelling that the compiler reads.

The compiler reads a text by its declared type. An editor gives it a type by its looks, and only then asks
the schema, so it has to be told that `1 000` is a number, `1984` a text and `Fish market` a choice:

    {"enum": ["on"]}   becomes   {"anyOf": [{"enum": ["on"]}, {"type": "string", "pattern": "^[Oo][Nn]$"}]}

The `enum` stays, as it is what the editor offers. Patterns keep to what Python and JavaScript share.
"""

import re
from collections.abc import Iterable

from rulewright.validate import texts
from rulewright.validate.complaints import choices_of, describe_expected, types_of
from rulewright.validate.schemas import OWN_ANNOTATIONS, Schema, map_subschemas

_WHOLE_NUMBER = (
    r"[-+−–$€£¥\s]*[0-9][0-9_\s]*"
    r"(([.,][0-9]{3}){2,}|[.,][0-9]{3}(?=[.,]))?"  # separators that can only be of thousands
    r"([.,](?!000\b)0+|([.,][0-9]+)?[Ee]\+[0-9]{2})?"
    r"[$€£¥\s]*"
)
_NUMBER = rf"{_WHOLE_NUMBER}|\s*[-+]?[0-9]*[.,][0-9]+\s*"
_GAP = r"[\s_-]"
_READ_BY_LOOKS = {"true": True, "false": False, "null": None}
_MERGE_KEY = {"const": "<<", "doNotSuggest": True}


def accept_every_spelling(schema: Schema) -> Schema:
    """The schema for an editor, without the compiler's annotations."""
    widened = _widen_value(map_subschemas(schema, _widen_subschema))
    if "propertyNames" in schema:  # a key is a text whatever it looks like, and an editor checks `<<` too
        widened["propertyNames"] = {"anyOf": [widened["propertyNames"], _MERGE_KEY]}
    if "pattern" in widened:
        widened["patternErrorMessage"] = _say_expected(schema)
    return {keyword: value for keyword, value in widened.items() if keyword not in OWN_ANNOTATIONS}


def _widen_subschema(part: Schema) -> Schema:
    widened = accept_every_spelling(part)
    widened.pop("$schema", None)
    return widened


def _widen_value(schema: Schema) -> Schema:
    types = types_of(schema)
    if types == ["boolean"]:
        others = {"type": ["string", "boolean", "integer"], "minimum": 0, "maximum": 1}
        return _offer_choices(schema, ["yes", "no"], others | {"pattern": _match_words(texts.YES + texts.NO)})
    if choices := choices_of(schema):
        words = [str(choice) for choice in choices]
        others = {"type": "string", "pattern": _match_words(words)}
        return _offer_choices(schema, _read_by_looks(words), others)
    if schema.get("x-reads") == "list":
        return _add_types(schema, ["string", "number", "boolean"])
    if "string" in types and schema.get("x-reads") != "pairs":
        return _widen_text(schema)
    if "number" in types:
        return _add_types(schema, ["string"]) | {"pattern": f"^({_NUMBER})$"}
    if "integer" in types:
        return _add_types(schema, ["string"]) | {"pattern": f"^{_WHOLE_NUMBER}$"}
    return schema


def _widen_text(schema: Schema) -> Schema:
    samples = {"integer": "1", "number": "1.5", "boolean": "true"}
    if schema.get("x-reads") == "prose":  # elsewhere, a null is far likelier to be a value left out
        samples["null"] = "Null"
    pattern = schema.get("pattern", "")
    widened = _add_types(schema, [name for name, sample in samples.items() if re.search(pattern, sample)])
    if pattern.endswith("$"):  # a text under a `|` ends in a line break
        widened["pattern"] = pattern.removesuffix("$") + r"\s*$"
    return widened


def _add_types(schema: Schema, types: list[str]) -> Schema:
    return schema | {"type": list(dict.fromkeys([*types_of(schema), *types]))}


def _offer_choices(schema: Schema, offered: list[object], others: Schema) -> Schema:
    rest = {keyword: value for keyword, value in schema.items() if keyword not in ("type", "enum", "const")}
    return rest | {"anyOf": [{"enum": offered}, others | {"patternErrorMessage": _say_expected(schema)}]}


def _read_by_looks(words: list[str]) -> list[object]:
    """Each word as YAML 1.2 reads it."""
    values: list[object] = []
    for word in words:
        if re.fullmatch("-?[0-9]+", word):
            values.append(int(word))
        else:
            values.append(_READ_BY_LOOKS.get(word.lower(), word))
    return values


def _match_words(words: Iterable[str]) -> str:
    """A pattern for any of the words, in any letter case and with a space for `_`."""
    return f"^{_GAP}*({'|'.join(map(_match_word, words))}){_GAP}*$"


def _match_word(word: str) -> str:
    parts = re.findall(r"[^\s_-]+", word)
    return f"{_GAP}+".join("".join(map(_match_letter, part)) for part in parts)


def _match_letter(letter: str) -> str:
    cases = sorted({case for case in (letter, letter.lower(), letter.upper()) if len(case) == 1})
    if len(cases) == 1:
        return re.escape(letter)
    return f"[{''.join(cases)}]"


def _say_expected(schema: Schema) -> str:
    return f"This must be {describe_expected(schema)}."
