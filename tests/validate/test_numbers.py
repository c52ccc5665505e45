import pytest

from rulewright.validate.texts import whole_number


@pytest.mark.parametrize(
    ("texts", "number"),
    [
        (["$7", "$ 7", "7€", "7,00\xa0€", "£7.00", "7E+00", "7.00E+00"], 7),
        (["-$7", "$-7", "−7 €"], -7),
        (["1,200.00", "$1,200.00", "1.200,00 €", "1 200", "1.2E+03", "1,20E+03"], 1200),
        (["1,200,000", "1.200.000"], 1_200_000),
        (["1,200", "$1,200", "1.200", "1,200,0", "1,200.50", "1,200.000.000", "7.5E+00", "$", "$7€"], None),
    ],
)
def test_numbers_as_spreadsheets_show_them(texts, number):
    assert {text: whole_number(text) for text in texts} == dict.fromkeys(texts, number)


def test_a_separator_that_could_be_a_decimal_sign_is_explained(write_pack, cli):
    module = "format: 1\nmodule: dear\nextends: greenovation\nchange: prices.csv\n"
    table = 'id,field,value\ngas_condensing_boiler,price,"1,200"\n'
    run = cli("check", write_pack({"module.yaml": module, "prices.csv": table}))
    assert run.status == 1
    assert "no thousands separator" in run.out
