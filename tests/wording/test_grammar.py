import pytest

from rulewright.wording.languages import GRAMMARS
from rulewright.wording.languages.forms import Form

english, french = GRAMMARS["en"], GRAMMARS["fr"]
YOU, SOMEONE = Form(you=True), Form()


@pytest.mark.parametrize(
    ("grammar", "one", "many"),
    [
        (english, "factory", "factories"),
        (english, "day", "days"),
        (english, "box", "boxes"),
        (english, "woman", "women"),
        (english, "wood", "wood"),
        (english, "point at stake", "points at stake"),
        (english, "Statue of Liberty", "Statues of Liberty"),
        (french, "pièce", "pièces"),
        (french, "métal", "métaux"),
        (french, "plateau", "plateaux"),
        (french, "Voix", "Voix"),
        (french, "Zone Résidentielle", "Zones Résidentielles"),
        (french, "Pompe à Eau", "Pompes à Eau"),
        (french, "carte Chance", "cartes Chance"),
    ],
)
def test_plurals(grammar, one, many):
    assert grammar.plural(one) == many


@pytest.mark.parametrize("phrase", ["an event", "a unit", "an hour", "an R1", "a C4", "a Harbor"])
def test_the_english_article_follows_the_sound(phrase):
    assert english.say("a", n=phrase.split()[1]).text == phrase


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("port", "au port, du port, ce port, son port"),
        ("mairie", "à la mairie, de la mairie, cette mairie, sa mairie"),
        ("école", "à l’école, de l’école, cette école, son école"),
        ("hôpital", "à l’hôpital, de l’hôpital, cet hôpital, son hôpital"),
        ("héros", "au héros, du héros, ce héros, son héros"),
    ],
)
def test_french_elides_and_contracts(name, expected):
    noun = french.read_noun(name).form()
    holes = {key: french.say(key, n=noun) for key in ("the", "that", "its")}
    assert french.fill("à {the}, de {the}, {that}, {its}", holes).text == expected


def test_a_given_gender_beats_the_guess():
    assert (
        french.say("a", n=french.read_noun("architecte", gender="masculine").form()).text == "un architecte"
    )


@pytest.mark.parametrize(
    ("order", "infinitive", "third"),
    [
        ("gagnez tout", "gagner tout", "gagne tout"),
        ("choisissez", "choisir", "choisit"),
        ("laissez", "laisser", "laisse"),
        ("prenez", "prendre", "prend"),
        ("payez", "payer", "paie"),
        ("révélez", "révéler", "révèle"),
        ("construisez", "construire", "construit"),
        ("recevez", "recevoir", "reçoit"),
        ("faites", "faire", "fait"),
        ("utilisez", "utiliser", "utilise"),
        ("arrêtez-vous là", "s’arrêter là", "s’arrête là"),
        ("ne faites rien", "ne rien faire", "ne fait rien"),
        (
            "piochez, puis défaussez chez vous",
            "piocher, puis défausser chez vous",
            "pioche, puis défausse chez vous",
        ),
        ("prenez un dé et lancez-le", "prendre un dé et le lancer", "prend un dé et le lance"),
    ],
)
def test_french_verbs(order, infinitive, third):
    predicate = french.read_order(order)
    assert french.conjugate(predicate, YOU, "order", "") == order
    assert french.conjugate(predicate, SOMEONE, "infinitive", "") == infinitive
    assert french.conjugate(predicate, SOMEONE, "order", "") == third


@pytest.mark.parametrize(
    ("order", "third"),
    [
        ("go fishing", "goes fishing"),
        ("carry {piece}", "carries {piece}"),
        ("draw a card and discard a card", "draws a card and discards a card"),
        ("roll, then move", "rolls, then moves"),
        ("look at {cards} and put them back", "looks at {cards} and puts them back"),
        ("double your health and attack", "doubles your health and attack"),
    ],
)
def test_each_verb_of_an_english_order_agrees(order, third):
    predicate = english.read_order(order)
    assert english.conjugate(predicate, YOU, "order", "") == order
    assert english.conjugate(predicate, SOMEONE, "order", "") == third


@pytest.mark.parametrize(
    ("grammar", "clause", "negated"),
    [
        (english, "{tile} is lit", "{tile} is not lit"),
        (english, "{tile} touches a road that is paved", "{tile} does not touch a road that is paved"),
        (english, "{tile} has a door", "{tile} does not have a door"),
        (english, "you have met the goal", "you have not met the goal"),
        (english, "{citizen} must move", "{citizen} need not move"),
        (english, "{player} goes first", "{player} does not go first"),
        (english, "{player} passes", "{player} does not pass"),
        (english, "{tile} is not lit", "{tile} is lit"),
        (english, "hearts are broken", "hearts are not broken"),
        (french, "{tile} ne brille pas", "{tile} brille"),
        (french, "{tile} se trouve au bord", "{tile} ne se trouve pas au bord"),
        (french, "{tile} est éclairé", "{tile} n’est pas éclairé"),
        (french, "{tile} a une porte", "{tile} n’a pas de porte"),
        (french, "la pollution peut tuer {citizen}", "la pollution ne peut pas tuer {citizen}"),
    ],
)
def test_negating_a_packs_phrase(grammar, clause, negated):
    subject, predicate, agreement = grammar.read_sentence(clause)
    assert f"{subject} {grammar.conjugate(predicate, agreement, 'fact', '')}" == clause
    assert f"{subject} {grammar.conjugate(predicate, agreement, 'fact', 'not')}" == negated


def test_what_fills_a_hole_is_never_filled_again():
    assert english.fill("{a} and {b} and {c}", {"a": "{b}", "b": "{a}"}).text == "{b} and {a} and {c}"
