import os
import re
import shutil
import subprocess
import sys
from functools import cache
from html.parser import HTMLParser

import pytest

from rulewright.diagnostics import Report
from rulewright.pack import load
from rulewright.sheets.reference import render_reference
from rulewright.wording.lexicon import entries_of
from tests import shipped
from tests.sheets.paperwork import MM, game, numbered, pages, size_of, text_of
from tests.wording import bazaar

SUMMER = ("workers", "teachers", "beach", "new_citizens", "water_pumps", "leisure", "action_cards")
MARKUP = ["<script>", "#import", "$x$", "*", "{{ 7*7 }}", '"""', "=SUM(A1)", "a|b", "[xy](z)", "&amp;", "_a_"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.addresses, self.text = [], [], [], ""
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.ids += [value for name, value in attributes if name == "id"]
        self.addresses += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += "" if self.lasttag == "style" else data


@cache
def printed(name, lang="en", modules=()):
    return render_reference(load(name, modules=modules) if modules else shipped.pack_of(name), lang, "a4")


def prose(files):
    """The Markdown without its links and anchors."""
    return re.sub(r"<a id=.*?</a>|\]\(#.*?\)|(?<!\\)\[", "", files["reference.md"].decode())


def section(files, title):
    """From a heading to the next of its level or above."""
    found = re.search(rf"^(#+) (?:\w\. )?{title}\b.*?(?=^(?!\1#)#|\Z)", prose(files), re.M | re.S)
    return found[0]


def test_the_round_is_told_phase_by_phase():
    headings = re.findall(r"^### (.*?)\\?\*?$", section(printed("small_city", "en", SUMMER), "A round"), re.M)
    assert headings == [
        *("1. Special actions", "2. Build", "3. Move citizens", "4. Income", "5. Vote", "6. Pollution"),
        *("7. Council", "Births (New citizens)", "8. Mayor"),
    ]


@pytest.mark.parametrize(
    ("phase", "module", "rule"),
    [
        ("Build", "Beach", "The coast is dear"),
        ("Move citizens", "Teachers", "The teacher needs a School"),
        ("Income", "Workers", "The worker's output"),
        ("Vote", "Water Pumps", "Homes need water"),
        ("Pollution", "Workers", "The worker dies first"),
    ],
)
def test_an_exception_stands_under_the_phase_that_it_changes(phase, module, rule):
    files = printed("small_city", "en", SUMMER)
    assert re.search(rf"> \*\*{module}\*\*\n(?:>.*\n)*?> (?:↳ )?\*\*{rule}\*\*", section(files, phase))
    assert rule not in prose(printed("small_city"))


def test_an_exception_has_its_modules_colour():
    color = shipped.pack_of("small_city").game.nouns.modules["beach"].color
    html = printed("small_city", "en", SUMMER)["reference.html"].decode()
    panel = next(part for part in html.split("<aside") if "The coast is dear" in part)
    assert color in panel.partition(">")[0]


def test_figures_have_the_modules_applied():
    base, summer = (text_of(printed("small_city", "en", on)["reference.pdf"]) for on in ((), SUMMER))
    assert "ends after round 8," in base
    assert "ends after round 10," in summer
    assert "starting money ($6, $7, $7 and $8, in" in summer
    assert "$6, $7" not in base


def test_stand_ins_and_rulings_carry_a_mark_and_a_key():
    text = text_of(printed("greenovation")["reference.pdf"])
    assert "Dry toilet*" in text
    assert "No debts†" in text
    assert "Cards go in pairs Each" in text
    assert "* Stand-in † Ruling" in text
    assert "Stand-in" not in prose(printed("pig"))


def test_shapes_are_drawn_with_their_influence_and_boards_with_a_legend():
    text = prose(printed("small_city", "en", SUMMER))
    assert "**R2** | `□□□□`<br>`□■■□`<br>`□□□□`" in text
    assert "~  sea" in section(printed("small_city", "en", SUMMER), "Boards")


@pytest.mark.parametrize(
    ("name", "lang", "modules"),
    [("small_city", "en", SUMMER), ("small_city", "fr", ("america",)), ("greenovation", "fr", ())]
    + [(name, "en", ()) for name in shipped.GAMES],
)
def test_a_shipped_game_prints_cleanly(name, lang, modules):
    files = printed(name, lang, modules)
    page, paper = (
        Page(files["reference.html"]),
        text_of(files["reference.pdf"]) + text_of(files["player-aid.pdf"]),
    )
    ids = {entry.id for entry in entries_of(shipped.pack_of(name).game) if "_" in entry.id}
    for text in (page.text, paper, files["reference.md"].decode()):
        assert ids.isdisjoint(re.findall(r"\w+", text))
        assert "{" not in text
    assert len(pages(files["player-aid.pdf"])) == 1
    assert ("exceptions.pdf" in files) == bool(modules)
    assert len(set(page.ids)) == len(page.ids)
    assert all(to[1:] in page.ids or to.startswith("data:") for to in page.addresses)
    assert_within_the_page(files["reference.pdf"], files["player-aid.pdf"])


def assert_within_the_page(*pdfs):
    for page in (page for pdf in pdfs for page in pages(pdf)):
        text = page.get_textpage()
        boxes = [text.get_rect(n) for n in range(text.count_rects())]
        assert max(right for _, _, right, _ in boxes) < page.get_width() - 9 * MM  # spaces count
        assert min(bottom for _, bottom, _, _ in boxes) > 8 * MM


def test_exceptions_that_would_crowd_the_aid_have_a_page_of_their_own():
    files = printed("small_city", "en", SUMMER)
    front, back = text_of(files["player-aid.pdf"]), text_of(files["exceptions.pdf"])
    assert len(pages(files["exceptions.pdf"])) == 1
    assert_within_the_page(files["exceptions.pdf"])
    assert "See the exceptions: Beach" in front
    assert "Pollution never kills the teacher." in back
    assert "Lobby" in front
    assert "Lobby" not in back


def test_a_few_exceptions_stay_on_the_aid(write_pack):
    files = {**bazaar.files(), "extra/module.yaml": "module: extra\nrules: {hush: {text: Be quiet.}}"}
    aid = render_reference(load(write_pack(files), modules=["extra"]))["player-aid.pdf"]
    assert len(pages(aid)) == 1
    assert "Be quiet." in text_of(aid)


@pytest.mark.parametrize(
    ("lang", "modules", "rows"),
    [
        ("en", SUMMER, ["Teacher's salary | $1", "extra reach | 1 cell", "Number of rounds | 10 |", "| 50%"]),
        ("fr", ("america",), ["Remise du Médiateur | 1 $", "| 1, 2, 3, 4 et 5 Voix"]),
    ],
)
def test_a_figure_has_its_unit_unless_its_name_says_it(lang, modules, rows):
    text = re.sub(r"[*\\]", "", prose(printed("small_city", lang, modules))).replace(
        "\N{NO-BREAK SPACE}", " "
    )
    assert [row for row in rows if row not in text] == []


def test_a_figure_that_labels_a_noun_does_not_count_it():
    figures = section(printed("greenovation"), "Figures at a glance")
    assert "Upper level | **2**" in figures
    assert "Hand size | **5 cards**" in figures


def test_designs_of_no_particular_kind_are_the_others():
    assert "Other buildings" in section(printed("small_city"), "Tiles")


def test_paper_gets_curly_apostrophes():
    assert "A card’s cost" in text_of(printed("greenovation")["reference.pdf"])


def test_french():
    text = prose(printed("greenovation", "fr"))
    assert "45 à 60 minutes" in text
    assert "Livret de règles de Greenovation" in text
    assert "Chaudière à condensation à gaz" in text
    assert "Gagnez 4 pièces." in section(printed("greenovation", "fr"), "Cartes")
    assert not re.search(r"\b(the|your|and|cards?)\b", text)


def test_a_rule_without_a_phase_goes_where_its_target_is_used(write_pack):
    rules = {
        "boom": {"effect": "increase income by 1"},
        "bonus": {"effect": "increase score by 2"},
        "hush": {"text": "Sh."},
    }
    files = {**bazaar.files(), "extra/module.yaml": f"module: extra\nrules: {rules}"}
    reference = render_reference(load(write_pack(files), modules=["extra"]), "en", "letter")
    assert "**Boom** — The income is increased by 1 coin." in section(reference, "Turn")
    assert "**Bonus**" in section(reference, "Scoring")
    assert "**Hush**" in section(reference, "General rules")
    assert "Attacks on you are X weaker." in section(reference, "Glossary")
    assert size_of(pages(reference["reference.pdf"])[0]) == (215.9, 279.4)


def test_derived_rules_say_how_the_game_starts(write_pack):
    components = section(render_reference(load(write_pack(bazaar.files()))), "Components")
    assert "1 unit in the deck" in components
    assert "Coins (6 each at the start)" in components
    assert "Money (\\$)" in components


def test_a_module_without_a_text_names_its_rules(write_pack):
    files = {**bazaar.files(), "extra/module.yaml": "module: extra\nrules: {hush: {text: Sh.}}"}
    reference = render_reference(load(write_pack(files), modules=["extra"]))
    assert "Adds: Hush" in section(reference, "Modules in play")


def test_a_derived_amount_has_its_icon_and_its_name(write_pack):
    cards = {"gift": {"kind": "event", "effect": "gain 3 coins\ngain 2 wood\ntip 1 coin"}}
    tip = {"takes": {"n": "number"}, "phrase": "tip {n} coin(s)", "effect": "lose n coins"}
    pack = load(write_pack(bazaar.files(cards=cards, procedures={"tip": tip})))
    html = render_reference(pack)["reference.html"].decode()
    assert re.search(r'Tip 1 <span class="icon [^"]*"></span>coin\.', html)
    assert re.search(r'Gain 3 <span class="icon [^"]*"></span>coins and 2 wood\.', html)


def test_a_name_with_a_capital_inside_is_not_given_another(write_pack):
    files = bazaar.files(rules={"acid": {"name": "pH scale", "text": "Sour."}})
    assert "**pH scale**" in prose(render_reference(load(write_pack(files))))


def test_a_designers_text_stays_text(write_pack):
    cards = {f"c{n}": {"name": f"A {text} Z", "text": f"B {text} Y"} for n, text in enumerate(MARKUP)}
    phases = {"game": {"text": " ".join(MARKUP), "effect": "do nothing"}}
    files = render_reference(load(write_pack({"game.yaml": game(cards=cards, phases=phases)})), "en", "a4")
    page, paper, markdown = Page(files["reference.html"]), text_of(files["reference.pdf"]), prose(files)
    assert "script" not in page.tags
    assert not re.search(r"(?<!\\)(?:<s|\$|\|b|&|_a|#i)", markdown)
    for text in (page.text, paper, re.sub(r"\\(.)", r"\1", files["reference.md"].decode())):
        assert all(f"A {markup} Z" in text and f"B {markup} Y" in text for markup in MARKUP)
    assert " ".join(MARKUP) in text_of(files["player-aid.pdf"])


def test_cards_without_rules_get_a_reference_but_no_aid(write_pack):
    files = render_reference(load(write_pack({"game.yaml": game(cards=numbered(120))})), "en", "a4")
    assert set(files) == {"reference.pdf", "reference.html", "reference.md"}
    assert len(re.findall(r"Front\d{3}", text_of(files["reference.pdf"]))) == 120


def test_too_much_text_is_neither_cut_nor_spilt(write_pack):
    rules = {f"r{n}": {"name": f"Rule{n:03}", "text": "Words and more. " * 12} for n in range(60)}
    rules["long"] = {"name": "W" * 70, "text": "On and on. " * 900 + "Finally."}
    actions = {f"a{n}": {"name": f"Act{n:03}", "during": "turn", "effect": "stop"} for n in range(250)}
    phases = {"game": {"effect": "do turn"}, "turn": {"per": "player", "effect": "take an action"}}
    files = render_reference(
        load(write_pack({"game.yaml": game(rules=rules, phases=phases, actions=actions)})), "en", "a4"
    )
    assert "Finally." in text_of(files["reference.pdf"])
    assert len(pages(files["player-aid.pdf"])) == 1
    assert len(set(re.findall(r"Act\d{3}", text_of(files["player-aid.pdf"])))) == 250
    assert_within_the_page(files["reference.pdf"], files["player-aid.pdf"])


def test_a_character_that_the_font_lacks_is_a_warning(write_pack):
    report = Report()
    render_reference(
        load(write_pack({"game.yaml": game(rules={"odd": {"text": "Say 龍."}})})), "en", "a4", report
    )
    assert [(found.code, "龍" in found.message) for found in report.diagnostics] == [("missing-glyph", True)]


def test_the_same_input_gives_the_same_bytes():
    script = (
        "import hashlib, rulewright.pack as p, rulewright.sheets.reference as r;"
        "print(hashlib.sha256(b''.join(r.render_reference(p.load('deck_builder')).values())).hexdigest())"
    )
    runs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    ]
    assert runs[0] == runs[1]


def test_the_page_fits_a_phone():
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    if not browser and not os.environ.get("RULEWRIGHT_REQUIRE_BROWSER"):
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=browser).new_page(
            viewport={"width": 340, "height": 700}
        )
        page.set_content(printed("small_city", "en", SUMMER)["reference.html"].decode())
        assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_a_phase_never_ends_a_page_with_only_its_introduction(write_pack):
    steps = [f"step{n}" for n in range(30)]
    phases = {name: {"text": "It opens.", "effect": "do nothing"} for name in steps}
    phases["game"] = {"effect": "\n".join(f"do {name}" for name in steps)}
    rules = {
        f"{name}_rule": {"about": name, "text": "Words fill it. " * (40 + n)} for n, name in enumerate(steps)
    }
    pdf = render_reference(load(write_pack({"game.yaml": game(phases=phases, rules=rules)})))["reference.pdf"]
    texts = [page.get_textpage().get_text_range() for page in pages(pdf)]
    assert len(texts) > 5
    assert all(text.rfind("It opens.") <= text.rfind("fill it.") for text in texts)


def test_a_reminder_is_one_stretch_of_italics_in_markdown(write_pack):
    pack = load(write_pack(bazaar.files(cards={"elf": {"kind": "event", "keywords": ["swift"]}})))
    assert "*(It acts at once.)*" in prose(render_reference(pack))


def test_the_glossary_gives_a_keywords_number_a_letter(write_pack):
    glossary = section(render_reference(load(write_pack(bazaar.files()))), "Glossary")
    assert "**Shield X** — Attacks on you are X weaker." in glossary
