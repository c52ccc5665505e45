"""Each language is a `Grammar`, and a phrasebook in YAML."""

from collections.abc import Mapping

from rulewright.wording.languages.english import English
from rulewright.wording.languages.french import French
from rulewright.wording.languages.grammar import Grammar

ENGLISH = English()
GRAMMARS: Mapping[str, Grammar] = {"en": ENGLISH, "fr": French()}
LANGUAGES = tuple(GRAMMARS)
