"""The checks, in the order in which their objections are named."""

from collections.abc import Callable

from spacy.tokens import Doc

from swesimp.guard import content, literals, logic, roles
from swesimp.guard.pair import Pair
from swesimp.lexical.lexicon import Lexicon

CHECKS: dict[str, Callable[[Pair], bool]] = {
    "a quotation differs": literals.quotation_differs,
    "an address differs": literals.address_differs,
    "a number differs": literals.number_differs,
    "a unit or a date differs": literals.unit_differs,
    "a law differs": literals.law_differs,
    "a name differs": literals.name_differs,
    "a negation or an exception differs": logic.negation_differs,
    "an exception is lost": logic.exception_lost,
    "must, may or should differs": logic.force_differs,
    "a condition differs": logic.condition_differs,
    "a limit differs": logic.limit_differs,
    "a negation has moved": logic.negation_moved,
    "the roles differ": roles.roles_differ,
    "it has a word that does not exist": content.has_non_word,
    "it is not a whole sentence": content.is_broken,
    "it adds something": content.adds_content,
    "it leaves something out": content.loses_content,
}


def objection(source: Doc, output: Doc, lexicon: Lexicon, may_cut: bool = False) -> str | None:
    """Return the first reason to reject `output`, if there is one. `may_cut` lets details go."""
    if output.text == source.text:
        return None
    if not len(output):
        return "it is empty"
    pair = Pair(source, output, lexicon, may_cut)
    return next((reason for reason, check in CHECKS.items() if check(pair)), None)
