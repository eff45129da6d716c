from types import SimpleNamespace

import pytest

from swesimp.guard.checks import objection
from swesimp.guard.judge import Opinion

SOURCE = "Hyresgästen skall ej betala mer än 500 kronor till värden om lägenheten är skadad."
PLAIN = SOURCE.replace("skall ej", "ska inte")


@pytest.fixture
def judged(parsed, lexicon):
    return lambda source, output, cut=False: objection(parsed(source), parsed(output), lexicon, cut)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("", "", None),
        (" till värden", "", "it leaves something out"),
        ("inte ", "", "a negation or an exception differs"),
        ("500", "50", "a number differs"),
        ("kronor", "euro", "a unit or a date differs"),
        ("ska ", "bör ", "must, may or should differs"),
        (" om lägenheten är skadad", "", "a condition differs"),
        ("mer än", "mindre än", "a limit differs"),
        ("värden", "värden Svensson", "a name differs"),
        ("skadad", "skadad enligt hyreslagen", "a law differs"),
        ("värden", "värden via www.example.org", "an address differs"),
        ("skadad.", "skadad", "it is not a whole sentence"),
    ],
)
def test_the_guard_names_its_objection(judged, old, new, reason):
    assert judged(SOURCE, PLAIN.replace(old, new)) == reason


def test_a_detail_may_go_only_when_cuts_are_allowed(judged):
    assert judged(SOURCE, PLAIN.replace(" till värden", ""), cut=True) is None


@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("Värden betalar hyresgästen.", "Hyresgästen betalar värden."),
        ("Du får ej parkera här.", "Du får parkera inte här."),
        ("Bygget kostar 5 mkr i år.", "Bygget kostar 5 miljarder kronor i år."),
        ("Bygget kostar 5 mkr i år.", "Bygget kostar 5 miljoner euro i år."),
        ("Avgiften höjs från 200 till 300 kronor.", "Avgiften höjs från 300 till 200 kronor."),
        ("Du får inte hjälp om du arbetar.", "Du får hjälp om du inte arbetar."),
        ("Alla utom chefen får gå.", "Alla får gå."),
        ('Hon sade "vi är klara" i går.', 'Hon sade "vi är sena" i går.'),
        ("Mötet hålls tisdagen den 4 maj.", "Mötet hålls fredagen den 4 maj."),
        ("Du erhåller ett skriftligt besked.", "Du får en skriftligt besked."),
        ("Du erhåller ett skriftligt besked.", "Du får ett skriftliga besked."),
        ("Kassan skall stänga av medlemmen.", "Kassan ska stängde av medlemmen."),
        ("Vakten ska lämna över personen snabbt.", "Vakten ska över lämna personen snabbt."),
        ("Läkaren ska informera patienten.", "Läkaren ska informeras patienten."),
        ("Du får skjuts om vägen överstiger fyra mil.", "Du får skjuts om vägen är fyra mil."),
        ("Vi ansvarar inte för saker, som ligger här.", "Vi ansvarar inte för saker,."),
        # How a small model fails.
        (
            "Vi föreslår därför att en ny myndighet inrättas.",
            "Vi föreslår därför att en ny myndighet.",
        ),
        ("Hon fick ett nystartsjobb i våras.", "Hon fick ett nystarts i våras."),
        ("Det gäller grundsärskolans elever.", "Det gäller grundsärskolansärskolans elever."),
        ("Skolan behöver fler lärare.", "Det Skolan behöver fler lärare."),
    ],
)
def test_what_no_level_lets_through(judged, source, output, cut):
    assert judged(source, output, cut)


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("Ansökan prövas av nämnden.", "Nämnden prövar ansökan."),
        (
            "Bestämmelsen om tid och bestämmelsen om lön gäller.",
            "Regeln om tid och regeln om lön gäller.",
        ),
        ("Avgiften fastställdes i fjol.", "Avgiften bestämdes i fjol."),
        ("Du erhåller 5 kr.", "Du får 5 kronor."),
        ("Du skall göra anmälan i maj.", "Du ska göra en anmälan i maj."),
        ("Mötet hålls ej tisdagen den 4 maj.", "Mötet hålls inte tisdag den 4 maj."),
        (
            "Priset gäller ej momsregistrerade företag.",
            "Priset gäller inte företag som är registrerade för moms.",
        ),
        ("Vi stänger, men caféet har öppet.", "Vi stänger. Men caféet har öppet."),
        ("Du får ej parkera här.", "Du får inte parkera här."),
        ("Bygget kostar 5 mkr i år.", "Bygget kostar 5 miljoner kronor i år."),
        ("Bygget kostar 500 tkr.", "Bygget kostar 500 tusen kronor."),
    ],
)
def test_a_faithful_rewrite_passes(judged, source, output):
    assert judged(source, output) is None


@pytest.mark.parametrize(
    ("output", "opinion", "cut", "reason"),
    [
        (PLAIN, (0.9, 0.9), False, None),
        (PLAIN, (0.2, 0.9), True, "it does not follow from the source"),
        (PLAIN, (0.9, 0.0), False, "it says less than the source"),
        (PLAIN, (0.9, 0.0), True, None),
        (PLAIN.replace(" till värden", ""), (1, 1), False, None),
        (PLAIN.replace(" till värden", ""), (1, 0.9), False, "it leaves something out"),
        (PLAIN.replace("500", "50"), (1, 1), False, "a number differs"),
        (PLAIN.replace("inte ", ""), (1, 1), False, "a negation or an exception differs"),
    ],
)
def test_a_judge_may_reject_all_but_overrules_no_fact(
    parsed, lexicon, output, opinion, cut, reason
):
    judge = SimpleNamespace(opinion=lambda *_: Opinion(*opinion))
    assert objection(parsed(SOURCE), parsed(output), lexicon, cut, judge) == reason
