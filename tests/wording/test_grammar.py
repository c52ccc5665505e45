import pytest

from rulewright.wording.languages import GRAMMARS

english, french = GRAMMARS["en"], GRAMMARS["fr"]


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
    assert english.say("a", n=phrase.split()[1]) == phrase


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
    holes = {key: french.det(key, noun) for key in ("the", "that", "its")}
    assert french.fill("à {the}, de {the}, {that}, {its}", holes) == expected


def test_a_given_gender_beats_the_guess():
    assert french.det("a", french.read_noun("architecte", gender="masculine").form()).text == "un architecte"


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
        ("arrêtez-vous là", "vous arrêter là", "s’arrête là"),
    ],
)
def test_french_verbs(order, infinitive, third):
    assert (french.conjugate(order, "infinitive"), french.conjugate(order, "third")) == (infinitive, third)


@pytest.mark.parametrize(
    ("grammar", "clause", "negated"),
    [
        (english, "{tile} is lit", "{tile} is not lit"),
        (english, "{tile} touches a road that is paved", "{tile} does not touch a road that is paved"),
        (english, "{tile} has a door", "{tile} does not have a door"),
        (english, "you have met the goal", "you have not met the goal"),
        (english, "{citizen} must move", "{citizen} need not move"),
        (french, "{tile} est éclairé", "{tile} n’est pas éclairé"),
        (french, "{tile} a une porte", "{tile} n’a pas de porte"),
        (french, "la pollution peut tuer {citizen}", "la pollution ne peut pas tuer {citizen}"),
    ],
)
def test_negating_a_packs_phrase(grammar, clause, negated):
    assert grammar.negate(clause) == negated


def test_what_fills_a_hole_is_never_filled_again():
    assert english.fill("{a} and {b} and {c}", {"a": "{b}", "b": "{a}"}) == "{b} and {a} and {c}"
