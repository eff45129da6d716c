import pytest

from swesimp.rewrite.edit_pairs import plain_edits, shortened
from swesimp.text.edits import apply_edits


@pytest.mark.parametrize(
    ("source", "plain"),
    [
        ("Samtliga elever skall ej betala.", "Alla elever ska inte betala."),
        ("Det gäller såväl barn som vuxna.", "Det gäller både barn och vuxna."),
        (
            "Kommunen höjer avgiften nästa år, vilket också påverkar alla familjer i staden.",
            "Kommunen höjer avgiften nästa år. Det påverkar också alla familjer i staden.",
        ),
        (
            "Skolan stänger tidigt på fredag, men fritids har öppet som vanligt.",
            "Skolan stänger tidigt på fredag. Men fritids har öppet som vanligt.",
        ),
    ],
)
def test_plain_edits_swap_words_and_split_clauses(parsed, source, plain):
    assert apply_edits(source, plain_edits(parsed(source))) == plain


@pytest.mark.parametrize(
    "source",
    [
        "Om du är sjuk länge och läkaren skriver ett intyg får du pengar från oss.",
        "Du får inte något bidrag i år eftersom du har flyttat till en annan stad.",
        "Ju mer du arbetar desto högre blir pensionen.",
    ],
)
def test_no_edit_is_made_where_it_would_change_the_meaning(parsed, source):
    assert plain_edits(parsed(source)) == []


def test_shortening_cuts_an_aside_before_a_number(parsed):
    doc = parsed("Kommunen (som äger huset) höjer hyran för alla hyresgäster med 3 procent.")
    assert shortened(doc, 0.8) == "Kommunen höjer hyran för alla hyresgäster med 3 procent."
