"""French plurals, gender, elision and verbs."""

import re

from rulewright.wording.languages.grammar import Grammar, Noun, Phrase, VerbForm
from rulewright.wording.rich import GAP, visible

_LINKS = r"(?:de|du|des|à|au|aux|en|sur|sous|pour|par|avec|sans|dans|hors|entre)\b|d[’']|\(|\d"
_ASPIRATED = "h(?:ach|aie|all|alte|ameau|anche|and|angar|arpe|asard|auss|aut|éros|ibou|ock|ord|ors|uit|utte)"
_VOWEL = re.compile(rf"(?!{_ASPIRATED}|onze\b)[aeiouhàâæéèêëîïôœùû]", re.IGNORECASE)
_FEMININE = re.compile(r"(?:ion|té|ée|[^gm]e|ouleur|aleur|main|voix|eau|mer|fin|tour de)s?$")
_MASCULINE = re.compile(
    r"(?:avion|camion|pion|lion|côté|été|comté|musée|lycée|trophée|[bcdgt]re|cercle|cycle|obstacle|meuble|sable|câble|aire|oire|[a-z]eau|"
    r"monde|groupe|type|stade|poste|site|compte|espace|service|commerce|bénéfice|dé|rôle|score|risque|disque)s?$"
)
_ELIDED = {
    "le": "l’",
    "la": "l’",
    "de": "d’",
    "que": "qu’",
    "ne": "n’",
    "se": "s’",
    "ce": "cet ",
    "sa": "son ",
}
_CONTRACTED = {
    ("de", "le"): "du",
    ("de", "les"): "des",
    ("de", "des"): "de",
    ("de", "du"): "de",
    ("à", "le"): "au",
    ("à", "les"): "aux",
    ("jusqu’à", "le"): "jusqu’au",
    ("jusqu’à", "les"): "jusqu’aux",
}
_FEMININE_ENDINGS = {
    "el": "elle",
    "en": "enne",
    "on": "onne",
    "er": "ère",
    "if": "ive",
    "eux": "euse",
    "c": "que",
}
# Endings of the infinitive, of "vous" and of "il". The longest that fits is used.
_ENDINGS = [
    tuple(line.split("/"))
    for line in """
    er/ez/e yer/yez/ie éler/élez/èle érer/érez/ère éter/étez/ète éder/édez/ède ever/evez/ève mener/menez/mène
    acheter/achetez/achète jeter/jetez/jette peler/pelez/pelle aller/allez/va installer/installez/installe
    ir/issez/it aisser/aissez/aisse glisser/glissez/glisse tenir/tenez/tient venir/venez/vient
    ouvrir/ouvrez/ouvre offrir/offrez/offre sortir/sortez/sort cueillir/cueillez/cueille
    uire/uisez/uit faire/faites/fait lire/lisez/lit crire/crivez/crit suivre/suivez/suit
    endre/endez/end prendre/prenez/prend pondre/pondez/pond perdre/perdez/perd eindre/eignez/eint
    mettre/mettez/met battre/battez/bat résoudre/résolvez/résout cevoir/cevez/çoit pouvoir/pouvez/peut
    devoir/devez/doit avoir/avez/a être/êtes/est
    """.split()  # noqa: SIM905
]
_THEY = {"est": "sont", "a": "ont", "peut": "peuvent", "doit": "doivent", "fait": "font", "va": "vont"}
_BOUND_SPACE = re.compile(r"(?<=«) | (?=[»:;?!]|[$€%](?![\w{]))")
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=[$€%](?!\w))")
_FORMS = {"infinitive": 0, "you": 1, "third": 2}
_VERB = re.compile(
    r"(?<![\w’])(est|sont|êtes|a|ont|avez|peut|peuvent|pouvez|se trouve|y a|compte|touche|doit)\b"
)


class French(Grammar):
    code = "fr"
    determiners = ("le", "la", "les", "un", "une", "votre", "vos", "ses")
    linking_words = _LINKS
    places = "dans|sur"
    shared_verbs = "est|sont|êtes|avez|contient"

    def glue(self, left: str, right: str) -> str:
        before, space, word = left[:-1].rpartition(" ")
        first, _, rest = right.partition(" ")
        if (word, first) in _CONTRACTED:
            return self.glue(f"{before}{space}{_CONTRACTED[word, first]} ", rest)
        if word == "si" and first in ("il", "ils"):
            return f"{before}{space}s’{right}"
        if word in _ELIDED and _VOWEL.match(visible(right)):
            return before + space + _ELIDED[word] + right
        return left + right

    def typeset(self, text: str) -> str:
        return _BOUND_SPACE.sub("\N{NO-BREAK SPACE}", text)

    def is_predicate(self, name: str) -> bool:
        return bool(re.match(r"(?:a|est|peut|doit|se|stocke) |s’", name))

    def is_clause(self, name: str) -> bool:
        return bool(re.search(r"\w (?:est|sont|a|ont|peut|peuvent) ", name))

    def is_plural(self, count: int) -> bool:
        return abs(count) > 1

    def plural(self, name: str) -> str:
        head, tail = _split(name)
        return " ".join(map(_plural_word, head.split(" "))) + tail

    def read_noun(self, name: str, plural: str = "", gender: str = "") -> Noun:
        name, plural = (_BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", form) for form in (name, plural))
        head = name.partition(" ")[0].lower()
        guess = bool(_FEMININE.search(head)) and not _MASCULINE.search(head)
        is_mass = plural == name and not name.endswith(("s", "x", "z"))
        return Noun(name, plural or self.plural(name), gender == "feminine" if gender else guess, is_mass)

    def read_phrase(self, text: str) -> Phrase:
        first = visible(text).partition(" ")[0]
        return Phrase(text, first in ("les", "des", "vos", "ses"), first in ("la", "une", "sa"))

    def reads_as_plural(self, noun: Noun) -> bool:
        head = noun.one.partition(" ")[0].lower()
        return head.endswith(("s", "aux")) and not re.search(
            r"(?:[aeov]is|[^e]us|ours|as|ès|os|ps|pis|ss)$", head
        )

    def relative(self, gapped: str, is_person: bool) -> str | None:
        if gapped.startswith(f"{GAP} "):
            return "qui" + gapped[1:]
        found = re.fullmatch(rf"(l(?:[ea] |es |’)[^,]+) de {GAP} (.*)", gapped)
        return f"dont {found[1]} {found[2]}" if found else None

    def addresses_you(self, text: str) -> bool:
        return bool(re.search(r"\b(?:vous|votre|vos)\b", text))

    def adjective(self, word: str, noun: Phrase) -> str:
        if re.match(_LINKS, word):
            return word
        head, space, tail = word.partition(" ")
        if noun.feminine and not head.endswith("e"):
            ending = next((end for end in _FEMININE_ENDINGS if head.endswith(end)), "")
            head = head.removesuffix(ending) + _FEMININE_ENDINGS.get(ending, "e")
        return (_plural_word(head) if noun.plural else head) + space + tail

    def conjugate(self, order: str, form: VerbForm) -> str:
        if order.startswith("ne faites rien"):
            return {"infinitive": "ne rien faire", "you": order, "third": "ne fait rien"}[form]
        word, space, rest = order.partition(" ")
        verb, _, pronoun = word.partition("-")
        verb = _reinflected(verb, _FORMS["you"], _FORMS[form]) or verb
        if pronoun:  # it follows an order, and comes before any other form
            verb = self.glue("se " if pronoun == "vous" and form == "third" else f"{pronoun} ", verb)
        return verb + space + rest

    def as_order(self, name: str) -> str | None:
        reflexive = re.match(r"[Ss](?:e |[’'])", name)
        verb, space, rest = name[reflexive.end() if reflexive else 0 :].partition(" ")
        order = _reinflected(verb.lower(), _FORMS["infinitive"], _FORMS["you"])
        return order and order + ("-vous" if reflexive else "") + space + rest

    def negate(self, clause: str) -> str:
        found = re.search(r"(?:(?<=^\{)\w+\} |^vous |^il )((?:se |s’|y )?\w+)", clause) or _VERB.search(
            clause
        )
        if not found:
            return self.say("untrue", a=clause)
        verb, rest = found[1], clause[found.end() :]
        if verb not in ("est", "sont", "êtes"):
            rest = re.sub(r"^ (?:une? |des |du |de la |de l’)(.*)", lambda m: self.glue(" de ", m[1]), rest)
        return f"{clause[: found.start(1)]}{'n’y a' if verb == 'y a' else self.glue('ne ', verb)} pas{rest}"

    def as_theirs(self, order: str) -> str:
        def own(found: re.Match[str]) -> str:
            return self.glue("sa " if self.read_noun(found[1]).feminine else "son ", found[1])

        return re.sub(r"\bvos\b", "ses", re.sub(r"\bvotre (\w+)", own, order))

    def agreed(self, clause: str, subject: Phrase) -> str:
        found = re.match(r"(\{\w+\} )(ne |n’)?((?:se |s’)?)(\w+)", clause)
        if not found or not (subject.you or subject.plural):
            return clause
        if subject.you:
            verb = ("vous " if found[3] else "") + (
                _reinflected(found[4], _FORMS["third"], _FORMS["you"]) or found[4]
            )
        else:
            verb = found[3] + _THEY.get(found[4], found[4] + "nt" * found[4].endswith("e"))
        return found[1] + (self.glue("ne ", verb) if found[2] else verb) + clause[found.end() :]

    def is_surface(self, name: str) -> bool:
        return name.partition(" ")[0].lower() in ("plateau", "table", "piste", "tapis", "grille", "champ")


def _split(name: str) -> tuple[str, str]:
    """The words that take the plural, and the rest: "pompe", " à eau"."""
    tail = re.search(rf" (?:{_LINKS}).*", name)
    if name.lower().startswith("carte ") and name[6:7].isupper():  # "cartes Chance"
        return name[:5], name[5:]
    return (name[: tail.start()], tail[0]) if tail else (name, "")


def _plural_word(word: str) -> str:
    if not word[-1:].islower() or word.endswith(("s", "x", "z")):
        return word
    if word.endswith(("au", "eu")) and word.lower() not in ("bleu", "pneu"):
        return word + "x"
    if word.lower() in ("bijou", "caillou", "chou", "genou", "hibou"):
        return word + "x"
    if word.lower() == "travail":
        return word[:-2] + "ux"
    if word.endswith("al") and word.lower() not in ("bal", "carnaval", "festival", "naval", "final"):
        return word[:-1] + "ux"
    return word + "s"


def _reinflected(verb: str, given: int, wanted: int) -> str | None:
    fitting = [endings for endings in _ENDINGS if verb.endswith(endings[given])]
    if not fitting:
        return None
    endings = max(fitting, key=lambda endings: len(endings[given]))
    return verb.removesuffix(endings[given]) + endings[wanted]
