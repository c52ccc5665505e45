"""English plurals, articles and verbs."""

import re
from dataclasses import replace

from rulewright.wording.languages.forms import SPACE, Form, Negation, Noun, Predicate, Sentence, Verb, words
from rulewright.wording.languages.grammar import Grammar, word_set
from rulewright.wording.rich import Run
from rulewright.wording.tree import Mood

_IRREGULAR: dict[str, str] = dict(
    re.findall(
        r"(\w+)/(\w+)",
        """child/children die/dice dwarf/dwarves elf/elves foot/feet half/halves hero/heroes knife/knives
        leaf/leaves life/lives man/men mouse/mice ox/oxen person/people potato/potatoes shelf/shelves
        thief/thieves calf/calves loaf/loaves
        tomato/tomatoes tooth/teeth wolf/wolves woman/women""",
    )
)
_SINGULAR = {many: one for one, many in _IRREGULAR.items()}
_MASS = word_set(
    """armor armour cash clay coal damage energy fame fish food gold grain health influence iron luck mana
    metal money oil ore pollution prestige sheep silver steel water wheat wood wool"""
)
_VERBS = word_set(
    """activate add advance answer attack bet bid block bring build buy call cast choose claim collect craft
    deal defend discard draft draw drop enlarge exchange explore fold follow gain give grow harvest hire hold
    lay lead leave lobby make mark merge move open pass pay pick place play produce put raise recruit remove
    replace rest return reveal roll score sell send spend steal store swap take trade trash travel upgrade use
    visit welcome work acquire banish capture destroy dig equip exile feed fight gather heal hunt
    plant purchase reserve sacrifice scrap search summon tuck"""
)
_SURFACES = word_set("board table map track mat grid battlefield tableau")
_PREPOSITIONS = r"(?:of|in|at|on|to|for|from|with|within|per|under|next|by|than)\b"
_PARTICIPLE = r"(?:just|left|taken|built|won|lost|put|\w{2,}[^e]ed)"
_AFTER_PARTICIPLE = rf"(?= {_PREPOSITIONS}|$| (?:up|this|left|a|an|the)\b)"
# The noun that takes the plural comes before the first of these: "points at stake".
_TAIL = re.compile(rf" (?:{_PREPOSITIONS}|{_PARTICIPLE}{_AFTER_PARTICIPLE}|that |who |\().*")
_SOUNDS_LIKE_VOWEL = re.compile(
    r"(?i:(?!uni|use|uti|eu|one\b)[aeioué]|hour|honou?r|heir)|8|1[18]\b|[FHLMNRSX](?![a-zA-Z])"
)
_MODALS = ("can", "cannot", "may", "must", "will", "would")
_IRREGULAR_VERBS = (
    Verb("be", "are", "is", "are", is_auxiliary=True),
    Verb("be", "were", "was", "were", is_auxiliary=True),
    Verb("have", "have", "has", "have"),
    Verb("do", "do", "does", "do"),
    Verb("go", "go", "goes", "go"),
    *(Verb(modal, modal, modal, modal, is_auxiliary=True) for modal in _MODALS),
)
_IRREGULAR_PAST: dict[str, str] = dict(
    re.findall(
        r"(\w+)/(\S+)",
        """bet/bet bid/bid break/broke/broken bring/brought build/built buy/bought cast/cast catch/caught
        choose/chose/chosen cut/cut deal/dealt dig/dug do/did/done draw/drew/drawn eat/ate/eaten feed/fed
        fight/fought find/found fly/flew/flown freeze/froze/frozen get/got give/gave/given go/went/gone
        grow/grew/grown have/had hide/hid/hidden hit/hit hold/held hurt/hurt keep/kept lay/laid lead/led
        leave/left lose/lost make/made pay/paid put/put see/saw/seen
        sell/sold send/sent set/set shoot/shot
        slay/slew/slain spend/spent steal/stole/stolen strike/struck swing/swung take/took/taken
        throw/threw/thrown win/won""",
    )
)
_FINITE = "is|are|was|were|has|have|does|" + "|".join(_MODALS)
_SUBJECT_AND_VERB = (
    re.compile(rf"(\{{\w+\}}) ({_FINITE}|\w+[^s\W]s|\w+sses)\b(.*)", re.DOTALL),
    re.compile(rf"(you) (?!{_PARTICIPLE}\b)(\w+)(.*)", re.DOTALL),
    re.compile(rf"(.+?) ({_FINITE})\b(.*)", re.DOTALL),
)
_PERFECT = re.compile(r" (?:not )?(?:\w+ed|met|won|been|taken|built|lost)\b")
# A word such as "attack" is only taken for a second verb where an object follows it, or "then" comes before.
_ANY_VERB = "|".join(sorted(_VERBS | {"destroy", "flip", "look", "lose", "shuffle", "turn"}))
_NEXT_VERB = re.compile(
    rf"(?:(?<= then )|(?:(?<= and )|(?<= or )|(?<=, ))(?=(?:pass|discard|draw|shuffle)$|\w+ "
    rf"(?:[{{\d]|(?:an?|the|one|two|three|your|their|its?|them|all|each|another|that|this|at|up)\b)))({_ANY_VERB})\b"
)


class English(Grammar):
    code = "en"
    articles = ("the",)
    determiners = ("the", "a", "an", "one", "your", "their", "how")
    linking_words = _PREPOSITIONS
    of = "of"

    def meet(self, word: str, following: tuple[Run, ...]) -> tuple[Run, ...]:
        if word == "a" and following[0].text == "other":
            return Run("another"), *following[1:]
        spoken = following[1] if following[0].text == "“" and following[1:] else following[0]
        if word == "a" and _SOUNDS_LIKE_VOWEL.match(spoken.text):
            word = "an"
        return Run(word), SPACE, *following

    def is_plural(self, count: int) -> bool:
        return abs(count) != 1

    def plural(self, name: str) -> str:
        before, head, after = _around_head(name)
        if head.lower() in _IRREGULAR:
            return before + head[0] + _IRREGULAR[head.lower()][1:] + after
        unchanged = head.lower() in _MASS or _looks_plural(head) or not head[-1:].isalnum()
        return name if unchanged else before + _with_s(head) + after

    def singular(self, name: str) -> str:
        before, head, after = _around_head(name)
        if head.lower() in _SINGULAR:
            return before + head[0] + _SINGULAR[head.lower()][1:] + after
        if not _looks_plural(head):
            return name
        return before + _without_s(head) + after

    def adjective(self, word: str, noun: Form) -> str:
        return word

    def conjugate(
        self, predicate: Predicate, subject: Form, mood: Mood, negation: Negation, pronoun: Form | None = None
    ) -> str:
        is_bare = mood == "infinitive" or (mood == "order" and subject.you)
        (first, rest), *others = predicate
        if negation == "not":
            pattern = _negated(first, rest, subject)
            is_bare = is_bare or not first.is_auxiliary
        else:
            pattern = (first.infinitive if is_bare else first.agreeing_with(subject)) + rest
        for verb, rest in others:
            pattern += (verb.infinitive if is_bare else verb.agreeing_with(subject)) + rest
        return pattern

    def in_the_past(self, predicate: Predicate, subject: Form, object: Form | None) -> Predicate:
        return tuple((_past(verb), rest) for verb, rest in predicate)

    def participle(self, verb: Verb, noun: Form) -> str:
        return _past_forms(verb.infinitive)[-1]

    def they(self, person: Form) -> Form:
        return self.say("it as subject", n=replace(person, plural=True))

    def impersonal_subject(self, object: Form) -> Form:
        return replace(words("there"), plural=object.plural)

    def read_noun(self, name: str, plural: str = "", gender: str = "") -> Noun:
        many = plural or self.plural(name)
        return Noun(name, many, mass=many == name and not self.read_agreement(name).plural)

    def read_agreement(self, pattern: str) -> Form:
        head = _around_head(pattern)[1]
        return Form(plural=_looks_plural(head) or head.lower() in _SINGULAR)

    def read_infinitive(self, pattern: str) -> Predicate:
        if both := re.fullmatch(r"(\w+) or (\w+)( \{.*)", pattern):
            return (_verb(both[1]), " or "), (_verb(both[2]), both[3])
        adverb = "also " if pattern.startswith("also ") else ""
        word = re.split("[ ,]", pattern.removeprefix(adverb))[0]
        verb = _verb(word)
        if adverb:
            verb = Verb(adverb + word, adverb + verb.you, adverb + verb.third, adverb + verb.they)
        return ((verb, pattern.removeprefix(adverb + word)),)

    def read_order(self, pattern: str) -> Predicate:
        *earlier, (verb, tail) = self.read_infinitive(pattern)
        rest, *later = _NEXT_VERB.split(tail)
        return *earlier, (verb, rest), *zip(map(_verb, later[::2]), later[1::2], strict=True)

    def read_deed(self, name: str) -> Predicate | None:
        if name.partition(" ")[0].lower() not in _VERBS:
            return None
        return self.read_order(name[0].lower() + name[1:])

    def read_sentence(self, pattern: str) -> Sentence | None:
        found = next(filter(None, (shape.fullmatch(pattern) for shape in _SUBJECT_AND_VERB)), None)
        if found is None:
            return None
        subject, written, rest = found.groups()
        verb = _verb(written)
        if verb.infinitive == written and written.endswith("s") and subject != "you":
            verb = replace(_verb(_without_s(written)), third=written)
        if verb.infinitive in ("have", "do") and (_PERFECT.match(rest) or rest.startswith(" not ")):
            verb = replace(verb, is_auxiliary=True)
        return Sentence(subject, ((verb, rest),), verb.subject_for(written))

    def reads_as_plural(self, noun: Noun) -> bool:
        return self.read_agreement(noun.one).plural

    def is_predicate(self, name: str) -> bool:
        verb = r"(?!always|sometimes)(?:(?:is|has|can|may|must|[a-z]+[^s]s) |[a-z]+[^su]s$)"
        return bool(re.match(verb, name)) and not self.is_clause(name)

    def is_clause(self, name: str) -> bool:
        return bool(re.search(r"\w (?:is|are|has|have|can|may|must) ", name))

    def is_surface(self, name: str) -> bool:
        return _around_head(name)[1].lower() in _SURFACES

    def addresses_you(self, pattern: str) -> bool:
        return bool(re.search(r"\byour?\b", pattern))

    def as_theirs(self, pattern: str) -> str:
        pattern = re.sub(r"\b(that|which) you\b", r"\1 they", pattern)
        return re.sub(r"\byour\b", "their", pattern)

    def as_owned(self, pattern: str) -> str | None:
        owned, found = re.subn(r"\byour\b", "{player}’s", pattern, count=1)
        return self.as_theirs(owned) if found else None

    def loosen(self, pattern: str, hole: str) -> str:
        adjective = (
            rf"(?<=.)\{{{hole}\}} (?!{_PREPOSITIONS}|(?:is|are|has|may|must|can|away|back|found)\b)(?=\w)"
        )
        shorter, found = re.subn(adjective, "", pattern)
        return f"{shorter} for {{{hole}}}" if found else pattern


def _verb(word: str) -> Verb:
    irregular = (verb for verb in _IRREGULAR_VERBS if word in (verb.infinitive, verb.third, verb.they))
    return next(irregular, Verb(word, word, word + "es" if word.endswith("o") else _with_s(word), word))


def _past(verb: Verb) -> Verb:
    if verb.infinitive == "be":
        return _verb("was")
    past = _past_forms(verb.infinitive)[0]
    return Verb(verb.infinitive, past, past, past, is_past=True)


def _past_forms(infinitive: str) -> list[str]:
    """The past tense, and then the participle if that differs."""
    if infinitive in _IRREGULAR_PAST:
        return _IRREGULAR_PAST[infinitive].split("/")
    if re.search(r"[^aeiou]y$", infinitive):
        return [infinitive[:-1] + "ied"]
    if re.fullmatch(r"[^aeiou]*[aeiou][bdgmnprt]|equip|control|cancel", infinitive):
        return [infinitive + infinitive[-1] + "ed"]
    return [infinitive.removesuffix("e") + "ed"]


def _negated(verb: Verb, rest: str, subject: Form) -> str:
    if not verb.is_auxiliary:
        auxiliary = "did" if verb.is_past else _verb("do").agreeing_with(subject)
        return f"{auxiliary} not {verb.infinitive}{rest}"
    word = verb.agreeing_with(subject)
    if rest.startswith(" not "):
        return word + rest.removeprefix(" not")
    return {"can": "cannot", "cannot": "can", "must": "need not"}.get(word, f"{word} not") + rest


def _around_head(name: str) -> tuple[str, str, str]:
    tail = _TAIL.search(name)
    stem, after = (name[: tail.start()], tail[0]) if tail else (name, "")
    before, space, head = stem.rpartition(" ")
    return before + space, head, after


def _looks_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _without_s(word: str) -> str:
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..)ies$", "y", word))
