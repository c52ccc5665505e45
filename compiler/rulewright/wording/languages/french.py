"""French plurals, gender, elision and verbs."""

import re
from dataclasses import replace

from rulewright.wording.languages.forms import SPACE, Form, Negation, Noun, Predicate, Sentence, Verb, words
from rulewright.wording.languages.grammar import Grammar
from rulewright.wording.rich import Run
from rulewright.wording.tree import Mood

_LINKS = r"(?:de|du|des|à|au|aux|en|sur|sous|pour|par|avec|sans|dans|hors|entre)\b|d[’']|\(|\d"
_ASPIRATED = "h(?:ach|aie|all|alte|ameau|anche|and|angar|arpe|asard|auss|aut|éros|ibou|ock|ord|ors|uit|utte)"
_VOWEL = re.compile(rf"(?!{_ASPIRATED}|onze\b)(?:[aeiouhàâæéèêëîïôœùû]|y$)", re.IGNORECASE)
_FEMININE = re.compile(
    r"(?:ion|té|ée|[^gm]e|arme|ferme|forme|prime|plume|forêt|ouleur|aleur|main|voix|eau|mer|fin|tour de)s?$"
)
_MASCULINE = re.compile(
    r"(?:avion|camion|pion|lion|côté|été|comté|musée|lycée|trophée|[bcdgt]re|cercle|cycle|obstacle|meuble|sable|câble|aire|oire|[a-z]eau|"
    r"monde|groupe|type|stade|poste|site|compte|espace|service|commerce|bénéfice|dé|rôle|score|risque|disque)s?$"
)
_ELIDED = {
    "le": "l’",
    "la": "l’",
    "de": "d’",
    "que": "qu’",
    "lorsque": "lorsqu’",
    "ne": "n’",
    "se": "s’",
    "ce": "cet ",
    "sa": "son ",
    "nouveau": "nouvel ",
}
_CONTRACTED = {
    ("de", "le"): "du",
    ("de", "les"): "des",
    ("de", "des"): "de",
    ("de", "du"): "de",
    ("à", "le"): "au",
    ("à", "les"): "aux",
    ("à", "lequel"): "auquel",
    ("à", "lesquels"): "auxquels",
    ("à", "lesquelles"): "auxquelles",
    ("de", "lequel"): "duquel",
    ("de", "lesquels"): "desquels",
    ("de", "lesquelles"): "desquelles",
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
# Endings of the infinitive, and of the forms for "vous", "il" and "ils". The longest that fits is used.
_ENDINGS = [
    tuple(line.split("/"))
    for line in """
    er/ez/e/ent yer/yez/ie/ient éler/élez/èle/èlent érer/érez/ère/èrent éter/étez/ète/ètent
    éder/édez/ède/èdent ever/evez/ève/èvent mener/menez/mène/mènent acheter/achetez/achète/achètent
    jeter/jetez/jette/jettent peler/pelez/pelle/pellent aller/allez/va/vont
    installer/installez/installe/installent ir/issez/it/issent aisser/aissez/aisse/aissent
    glisser/glissez/glisse/glissent iliser/ilisez/ilise/ilisent aliser/alisez/alise/alisent
    puiser/puisez/puise/puisent tenir/tenez/tient/tiennent venir/venez/vient/viennent
    ouvrir/ouvrez/ouvre/ouvrent offrir/offrez/offre/offrent sortir/sortez/sort/sortent
    cueillir/cueillez/cueille/cueillent uire/uisez/uit/uisent faire/faites/fait/font lire/lisez/lit/lisent
    crire/crivez/crit/crivent suivre/suivez/suit/suivent endre/endez/end/endent prendre/prenez/prend/prennent
    pondre/pondez/pond/pondent perdre/perdez/perd/perdent eindre/eignez/eint/eignent
    mettre/mettez/met/mettent battre/battez/bat/battent résoudre/résolvez/résout/résolvent
    cevoir/cevez/çoit/çoivent pouvoir/pouvez/peut/peuvent devoir/devez/doit/doivent
    devrait/devriez/devrait/devraient valoir/valez/vaut/valent avoir/avez/a/ont être/êtes/est/sont
    quérir/quérez/quiert/quièrent mourir/mourez/meurt/meurent
    """.split()  # noqa: SIM905
]
_PARTICIPLES: dict[str, str] = dict(
    re.findall(
        r"(\w+)/(\w+)",
        """er/é ir/i ouvrir/ouvert offrir/offert enir/enu uire/uit faire/fait lire/lu crire/crit suivre/suivi
        quérir/quis mourir/mort
        dre/du prendre/pris eindre/eint mettre/mis battre/battu résoudre/résolu cevoir/çu pouvoir/pu devoir/dû
        valoir/valu voir/vu avoir/eu être/été""",
    )
)
_WITH_ETRE = ("aller", "arriver", "devenir", "entrer", "mourir", "rester", "revenir", "venir")
_INFINITIVE, _YOU, _THIRD, _THEY = range(4)
_BOUND_SPACE = re.compile(r"(?<=«) | (?=[»:;?!]|[$€%](?![\w{]))")
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=[$€%](?!\w))")
_NEGATOR = "pas|plus|jamais|rien"
_AS_INFINITIVE = re.compile(rf"(?:ne ({_NEGATOR}) )?([Ss]e |[Ss][’']|y |vous )?(\S*)(.*)", re.DOTALL)
_CLITIC = "se |s’|y |en |lui |vous "
_FINITE = rf"(?P<ne>ne |n’)?(?P<clitic>{_CLITIC})?(?P<verb>%s)\b(?(ne) (?P<negator>{_NEGATOR})\b)(?P<rest>.*)"
_COMMON_VERBS = "est|sont|êtes|a|ont|avez|peut|peuvent|pouvez|trouve|compte|touche|doit"
_SUBJECT_AND_VERB = (
    re.compile(r"(?P<subject>\{\w+\}|vous|il) " + _FINITE % rf"(?!{_LINKS})\w+", re.DOTALL),
    re.compile(r"(?P<subject>.+?) " + _FINITE % _COMMON_VERBS, re.DOTALL),
)
_AS_ORDER = re.compile(_FINITE % r"\w+", re.DOTALL)
_BEFORE_NEXT_VERB = re.compile(
    r"(?:(?<= et )|(?<= ou )|(?<= puis )|(?<=, ))(?=(?!chez|assez|nez)\w+ez\b|faites\b)"
)
_ENCLITIC = re.compile(r"-(\w+)(.*)", re.DOTALL)
_INDEFINITE = re.compile(r" (?:une? |des |du |de la |de l’)(.*)", re.DOTALL)


class French(Grammar):
    code = "fr"
    articles = ("le", "la", "les")
    determiners = (*articles, "un", "une", "votre", "vos", "ses")
    linking_words = _LINKS
    of = "de"
    says_source_first = True
    puts_long_object_last = True

    def meet(self, word: str, following: tuple[Run, ...]) -> tuple[Run, ...]:
        first = following[0].text
        if (word, first) in _CONTRACTED and following[1:2] == (SPACE,):
            return self.meet(_CONTRACTED[word, first], following[2:])
        if first == "(" and following[2:3] == (SPACE,) and (word, following[1].text) in _CONTRACTED:
            return Run(_CONTRACTED[word, following[1].text]), SPACE, following[0], *following[3:]
        if word == "si" and first in ("il", "ils"):
            return Run("s’"), *following
        if word == "ce" and first == "est":
            return Run("c’"), *following
        if word in _ELIDED and _VOWEL.match(first):
            return *words(_ELIDED[word]).tokens, *following
        return Run(word), SPACE, *following

    def typeset(self, text: str) -> str:
        return _BOUND_SPACE.sub("\N{NO-BREAK SPACE}", text)

    def is_plural(self, count: int) -> bool:
        return abs(count) > 1

    def plural(self, name: str) -> str:
        head, tail = _split(name)
        return " ".join(map(_plural_word, head.split(" "))) + tail

    def adjective(self, word: str, noun: Form) -> str:
        if re.match(_LINKS, word):
            return word
        head, space, tail = word.partition(" ")
        if noun.feminine and not head.endswith("e"):
            ending = next((end for end in _FEMININE_ENDINGS if head.endswith(end)), "")
            head = head.removesuffix(ending) + _FEMININE_ENDINGS.get(ending, "e")
        return (_plural_word(head) if noun.plural else head) + space + tail

    def for_one(self, word: str) -> str:
        return re.sub(r"(?:(?<=ent)|(?<=ente)|(?<=é)|(?<=ée)|(?<=in)|(?<=ine))s$", "", word)

    def conjugate(
        self, predicate: Predicate, subject: Form, mood: Mood, negation: Negation, pronoun: Form | None = None
    ) -> str:
        (first, rest), *others = predicate
        if negation == "not":
            first = replace(first, negator="" if first.negator == "pas" else "pas")
            if first.negator and first.infinitive != "être" and (indefinite := _INDEFINITE.fullmatch(rest)):
                rest = self.join(words(" de "), words(indefinite[1])).text
        if pronoun:
            first = replace(first, clitic=self.fill("{n:le|la|les|les}", {"n": pronoun}).text)
            rest = rest.replace(" {object}", "", 1)
        pattern = self._verb_group(first, subject, mood, needs_ne=negation == "none") + rest
        return pattern + "".join(self._verb_group(verb, subject, mood) + rest for verb, rest in others)

    def with_indirect_pronoun(self, predicate: Predicate, hole: str, thing: Form) -> Predicate:
        (verb, rest), *others = predicate
        if verb.clitic or others or not rest.endswith(f" à {{{hole}}}"):
            return predicate
        return ((replace(verb, clitic="leur" if thing.plural else "lui"), rest.rpartition(" à ")[0]),)

    def _verb_group(self, verb: Verb, subject: Form, mood: Mood, needs_ne: bool = False) -> str:
        """A verb with its pronoun and its negation, whose order depends on the mood."""
        clitic = "vous" if verb.clitic == "se" and subject.you else verb.clitic
        ne = "ne" if verb.negator or needs_ne else ""
        if mood == "infinitive":
            group = [ne, verb.negator, clitic, verb.infinitive]
        elif mood == "order" and subject.you and clitic and not ne:
            group = [f"{verb.you}-{clitic}"]
        else:
            group = [ne, clitic, verb.agreeing_with(subject), verb.negator]
        return self.join(*(words(f" {word}") for word in group if word)).text.lstrip()

    def in_the_past(self, predicate: Predicate, subject: Form, object: Form | None) -> Predicate:
        def compound(verb: Verb, rest: str) -> tuple[Verb, str]:
            takes_etre = verb.clitic == "se" or verb.infinitive in _WITH_ETRE
            auxiliary = _verb("être" if takes_etre else "avoir", _INFINITIVE)
            participle = self.participle(verb, subject if takes_etre else object or Form())
            return replace(auxiliary, clitic=verb.clitic, negator=verb.negator), f" {participle}{rest}"

        return tuple(compound(verb, rest) for verb, rest in predicate)

    def participle(self, verb: Verb, noun: Form) -> str:
        ending = max(filter(verb.infinitive.endswith, _PARTICIPLES), key=len, default="")
        word = verb.infinitive.removesuffix(ending) + _PARTICIPLES.get(ending, "")
        if word == "été":
            return word
        word += "e" if noun.feminine else ""
        return _plural_word(word) if noun.plural else word

    def impersonal_subject(self, object: Form) -> Form:
        return words("il")

    def read_noun(self, name: str, plural: str = "", gender: str = "") -> Noun:
        name, plural = (_BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", form) for form in (name, plural))
        head = name.partition(" ")[0].lower()
        guess = bool(_FEMININE.search(head)) and not _MASCULINE.search(head)
        is_mass = plural == name and not name.endswith(("s", "x", "z"))
        return Noun(name, plural or self.plural(name), gender == "feminine" if gender else guess, is_mass)

    def read_agreement(self, pattern: str) -> Form:
        first, _, rest = pattern.partition(" ")
        if first == "votre" and rest:  # which doesn't show the gender
            return Form(feminine=self.read_noun(rest).feminine)
        return Form(
            plural=first in ("les", "des", "vos", "ses"), feminine=first in ("la", "une", "sa", "cette")
        )

    def read_infinitive(self, pattern: str) -> Predicate:
        found = _AS_INFINITIVE.fullmatch(pattern)
        assert found  # each part of it is optional
        negator, clitic, word, rest = found.groups("")
        return ((replace(_verb(word.lower(), _INFINITIVE), clitic=_clitic(clitic), negator=negator), rest),)

    def read_order(self, pattern: str) -> Predicate:
        return tuple(map(_order, _BEFORE_NEXT_VERB.split(pattern)))

    def read_deed(self, name: str) -> Predicate | None:
        predicate = self.read_infinitive(name)
        verb = predicate[0][0]
        return predicate if verb.you != verb.infinitive else None

    def read_sentence(self, pattern: str) -> Sentence | None:
        found = next(filter(None, (shape.fullmatch(pattern) for shape in _SUBJECT_AND_VERB)), None)
        if found is None:
            return None
        written = found["verb"]
        person = _YOU if found["subject"] == "vous" else _THIRD
        verb = _finite_verb(found, _THEY if written in ("sont", "ont", "peuvent") else person)
        return Sentence(found["subject"], ((verb, found["rest"]),), verb.subject_for(written))

    def reads_as_plural(self, noun: Noun) -> bool:
        head = noun.one.partition(" ")[0].lower()
        return head.endswith(("s", "aux")) and not re.search(
            r"(?:[aeov]is|[^e]us|ours|as|ès|os|ps|pis|ss)$", head
        )

    def is_predicate(self, name: str) -> bool:
        return bool(re.match(r"(?:a|est|peut|doit|se|stocke) |s’", name))

    def is_clause(self, name: str) -> bool:
        return bool(re.search(r"\w (?:est|sont|a|ont|peut|peuvent) ", name))

    def is_surface(self, name: str) -> bool:
        return name.partition(" ")[0].lower() in (
            "plateau",
            "table",
            "piste",
            "quai",
            "tapis",
            "grille",
            "champ",
            "marché",
            "présentoir",
        )

    def addresses_you(self, pattern: str) -> bool:
        return bool(re.search(r"\b(?:vous|votre|vos)\b", pattern))

    def as_theirs(self, pattern: str) -> str:
        def own(found: re.Match[str]) -> str:
            return self.say("their", n=self.read_noun(found[1]).form()).text

        pattern = re.sub(r"\bque vous (\w+)", lambda found: f"qu’il {_verb(found[1], _YOU).third}", pattern)
        pattern = re.sub(r"\bvotre \{(\w+)\}", r"{\1:son|sa|ses|ses} {\1}", pattern)
        return re.sub(r"\bvos\b", "ses", re.sub(r"\bvotre (\w+)", own, pattern))

    def as_owned(self, pattern: str) -> str | None:
        found = re.fullmatch(r"(.*?)\b(votre|vos) (\w+|\{\w+\})", pattern)
        if found is None:
            return None
        before, your, name = found.groups()
        if name.startswith("{"):
            return f"{before}{name[:-1]}:le|la|les|les}} {name} de {{player}}"
        noun = replace(self.read_noun(name).form(), plural=your == "vos")
        return f"{before}{self.say('the', n=noun).text} de {{player}}"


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


def _verb(word: str, person: int) -> Verb:
    """All the forms of a verb, from the ending of one. With an unknown ending, it never changes."""
    fitting = [endings for endings in _ENDINGS if word.endswith(endings[person])]
    endings = max(fitting, key=lambda endings: len(endings[person]), default=("",) * 4)
    infinitive, you, third, they = (word.removesuffix(endings[person]) + ending for ending in endings)
    return Verb(infinitive, you, third, they)


def _clitic(written: str) -> str:
    return "se" if written.lower().startswith("s") else written.strip()


def _finite_verb(found: re.Match[str], person: int) -> Verb:
    verb = _verb(found["verb"], person)
    return replace(verb, clitic=_clitic(found["clitic"] or ""), negator=found["negator"] or "")


def _order(pattern: str) -> tuple[Verb, str]:
    """One order to "vous", whose pronoun follows it: "installez-vous dans {place}"."""
    found = _AS_ORDER.fullmatch(pattern)
    if found is None:
        return Verb("", "", "", ""), pattern
    verb, rest = _finite_verb(found, _YOU), found["rest"]
    if enclitic := _ENCLITIC.fullmatch(rest):
        verb, rest = replace(verb, clitic=enclitic[1]), enclitic[2]
    return replace(verb, clitic="se") if verb.clitic == "vous" else verb, rest
