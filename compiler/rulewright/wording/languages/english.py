"""English plurals, articles and verbs."""

import re

from rulewright.wording.languages.grammar import Grammar, Noun, Phrase, VerbForm, word_set
from rulewright.wording.rich import GAP, visible

_IRREGULAR: dict[str, str] = dict(
    re.findall(
        r"(\w+)/(\w+)",
        """child/children die/dice dwarf/dwarves elf/elves foot/feet half/halves hero/heroes knife/knives
        leaf/leaves life/lives man/men mouse/mice ox/oxen person/people potato/potatoes thief/thieves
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
    visit welcome work"""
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
_AUXILIARY = re.compile(r"\b(is|are|was|were|can|may|must|will|(?:has|have)(?= (?:\w+ed|met|won|been)\b))\b")
_THIRD = {"have": "has", "be": "is", "may": "may", "can": "can", "cannot": "cannot", "must": "must"}


class English(Grammar):
    code = "en"
    determiners = ("the", "a", "an", "one", "your", "their", "how")
    linking_words = _PREPOSITIONS
    places = "in|on"
    shared_verbs = "is|are|has|have|holds"

    def glue(self, left: str, right: str) -> str:
        if (left == "a " or left.endswith(" a ")) and right.startswith("other "):
            return f"{left[:-1]}n{right}"
        if (left == "a " or left.endswith(" a ")) and _SOUNDS_LIKE_VOWEL.match(visible(right)):
            return f"{left[:-1]}n {right}"
        if left.endswith("number of ") and right.startswith("the "):
            return left + right.removeprefix("the ")
        return left + right

    def is_predicate(self, name: str) -> bool:
        return bool(
            re.match(r"(?!always|sometimes)(?:is|has|can|may|must|[a-z]+[^s]s) ", name)
        ) and not self.is_clause(name)

    def is_clause(self, name: str) -> bool:
        return bool(re.search(r"\w (?:is|are|has|have|can|may|must) ", name))

    def loosen(self, phrase: str, hole: str) -> str:
        adjective = (
            rf"(?<=.)\{{{hole}\}} (?!{_PREPOSITIONS}|(?:is|are|has|may|must|can|away|back|found)\b)(?=\w)"
        )
        shorter, found = re.subn(adjective, "", phrase)
        return f"{shorter} for {{{hole}}}" if found else phrase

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
        return (
            before + re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..)ies$", "y", head)) + after
        )

    def read_noun(self, name: str, plural: str = "", gender: str = "") -> Noun:
        many = plural or self.plural(name)
        return Noun(name, many, mass=many == name and not self.read_phrase(name).plural)

    def read_phrase(self, text: str) -> Phrase:
        head = _around_head(visible(text))[1]
        return Phrase(text, _looks_plural(head) or head.lower() in _SINGULAR)

    def reads_as_plural(self, noun: Noun) -> bool:
        return self.read_phrase(noun.one).plural

    def relative(self, gapped: str, is_person: bool) -> str | None:
        if gapped.startswith(f"{GAP} "):
            return ("who" if is_person else "that") + gapped[1:]
        if found := re.fullmatch(rf"(?:the ([^,]+) of {GAP}|{GAP}’s) (.*)", gapped):
            return f"whose {found[1]} {found[2]}" if found[1] else f"whose {found[2]}"
        return None

    def addresses_you(self, text: str) -> bool:
        return bool(re.search(r"\byour?\b", text))

    def adjective(self, word: str, noun: Phrase) -> str:
        return word

    def conjugate(self, order: str, form: VerbForm) -> str:
        if form != "third":
            return order
        verb, space, rest = order.partition(" ")
        return _THIRD.get(verb, verb + "es" if verb.endswith("o") else _with_s(verb)) + space + rest

    def as_order(self, name: str) -> str | None:
        return name[0].lower() + name[1:] if name.partition(" ")[0].lower() in _VERBS else None

    def negate(self, clause: str) -> str:
        if found := re.match(r"(\{\w+\}) (?!is |was |has )(\w+s)\b", clause):
            return f"{found[1]} does not {self.singular(found[2])}{clause[found.end() :]}"
        if found := _AUXILIARY.search(clause):
            if found[1] == "must":
                return f"{clause[: found.start()]}need not{clause[found.end() :]}"
            return clause[: found.end()] + ("not" if found[1] == "can" else " not") + clause[found.end() :]
        if found := re.search(r"\b(has|have)\b", clause):
            helper = "does" if found[1] == "has" else "do"
            return f"{clause[: found.start()]}{helper} not have{clause[found.end() :]}"
        return self.say("untrue", a=clause)

    def as_theirs(self, order: str) -> str:
        return re.sub(r"\byour\b", "their", order)

    def agreed(self, clause: str, subject: Phrase) -> str:
        found = re.match(r"(\{\w+\}) (\w+s)\b", clause)
        if not found or not (subject.you or subject.plural):
            return clause
        verb = {"is": "are", "has": "have", "was": "were", "does": "do"}.get(found[2]) or self.singular(
            found[2]
        )
        return f"{found[1]} {verb}{clause[found.end() :]}"

    def is_surface(self, name: str) -> bool:
        return _around_head(name)[1].lower() in _SURFACES


def _around_head(name: str) -> tuple[str, str, str]:
    tail = _TAIL.search(name)
    stem, after = (name[: tail.start()], tail[0]) if tail else (name, "")
    before, space, head = stem.replace(GAP, "").rpartition(" ")
    return before + space, head, after


def _looks_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
