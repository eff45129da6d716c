import pytest

from swesimp.rewrite.guard import objection

SOURCE = "Hyresgästen skall ej betala mer än 500 kronor till värden om lägenheten är skadad."
PLAIN = SOURCE.replace("skall ej", "ska inte")


@pytest.mark.parametrize(
    ("output", "may_cut", "reason"),
    [
        (PLAIN, False, None),
        (PLAIN.replace(" till värden", ""), True, None),
        (PLAIN.replace(" till värden", ""), False, "it leaves something out"),
        (PLAIN.replace("inte ", ""), True, "a negation differs"),
        (PLAIN.replace("500", "50"), True, "a number differs"),
        (PLAIN.replace("ska ", "bör "), True, "a duty or a condition differs"),
        (PLAIN.replace(" om lägenheten är skadad", ""), True, "a duty or a condition differs"),
        (PLAIN.replace("skadad", "hel"), True, "it adds or moves a word"),
        (PLAIN.removesuffix("."), True, "it is not a whole sentence"),
        (
            "Värden ska inte betala mer än 500 kronor till hyresgästen om lägenheten är skadad.",
            False,
            "it adds or moves a word",
        ),
    ],
)
def test_the_guard_names_its_objection(parsed, output, may_cut, reason):
    assert objection(parsed(SOURCE), parsed(output), may_cut) == reason


@pytest.mark.parametrize("may_cut", [False, True])
@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("Värden betalar hyresgästen.", "Hyresgästen betalar värden."),
        ("Avgiften höjs från 200 till 300 kronor.", "Avgiften höjs från 300 till 200 kronor."),
    ],
)
def test_parties_and_amounts_cannot_change_places(parsed, source, output, may_cut):
    assert objection(parsed(source), parsed(output), may_cut)


def test_the_subject_may_go_back_before_its_verb_when_the_opening_is_cut(parsed):
    source = parsed("Enligt avtalet betalar värden alla reparationer.")
    assert objection(source, parsed("Värden betalar alla reparationer."), may_cut=True) is None
