"""Where a sentence can become two. When the parse leaves a doubt, there is no split."""

from collections.abc import Iterator

from spacy.tokens import Doc, Span, Token

from swesimp.text.edits import CAPITAL, Edit, phrase
from swesimp.text.facts import NEGATIONS
from swesimp.text.parse import finite_verb, is_finite, subject

_MIN_WORDS = 5
# What follows one of these may stand inside its scope, which a full stop would end.
_OPENS_SCOPE = frozenset({"om", "när", "ifall", "förutsatt", "varken", "antingen", "både", "dels"})


def splits(doc: Doc) -> Iterator[Edit]:
    """Yield the splits of a statement that has a subject and a finite verb."""
    root = doc[:].root
    if not doc.text.endswith(".") or not finite_verb(root) or not subject(root):
        return
    if any(mark in doc.text for mark in '":'):
        return
    for token in doc[_MIN_WORDS : len(doc) - _MIN_WORDS]:
        before = doc[: token.i]
        if before.text.count("(") != before.text.count(")") or root.i >= token.i:
            continue
        found = (split(token, root) for split in (_at_conjunction, _at_and_that, _at_because))
        yield from filter(None, (*found, _at_which(token)))


def _at_conjunction(word: Token, root: Token) -> Edit | None:
    """Turn "A och B" into "A. B", with the subject again if B lacks one. "Men" stays."""
    doc, clause = word.doc, word.head
    if word.lower_ not in ("och", "men") or word.dep_ != "cc":
        return None
    if clause.dep_ != "conj" or clause.head != root or not _runs_to_the_end(clause):
        return None
    verb, own_subject = finite_verb(clause), subject(clause)
    if verb is None or any(child.dep_ == "mark" for child in clause.children):
        return None
    left = doc[: word.i]
    if doc[0].lower_ in _OPENS_SCOPE or is_finite(doc[0]) or _may_embed(left, word):
        return None
    opening = "Men " if word.lower_ == "men" else CAPITAL
    if own_subject is None:
        shared = _repeatable_subject(root)
        if shared is None or verb.i != word.i + 1 or not _is_complete(left):
            return None
        is_name = shared[0].pos_ == "PROPN" or not shared.text[1:].islower()
        opening += f"{shared.text if is_name else shared.text.lower()} "
    elif verb.i == word.i + 1 or (doc[verb.i - 1].pos_ == "ADV" and own_subject.i < verb.i):
        return None  # A main clause has its verb second.
    return Edit(_end_of_word_before(word), doc[word.i + 1].idx, f". {opening}")


def _at_and_that(word: Token, root: Token) -> Edit | None:
    """Turn "Vi anser att A och att B" into "Vi anser att A. Vi anser också att B"."""
    doc, clause = word.doc, word.head
    if word.lower_ not in ("och", "samt") or word.nbor().lower_ != "att" or clause.dep_ != "conj":
        return None
    if clause.head.dep_ != "ccomp" or clause.head.head != root or not _runs_to_the_end(clause):
        return None
    if _repeatable_subject(root) is None or root.i != 1 or doc[2].lower_ != "att":
        return None
    if not finite_verb(clause) or len(clause.head.conjuncts) > 1:
        return None
    return Edit(_end_of_word_before(word), word.idx + len(word), f". {doc[:2].text} också")


def _at_which(word: Token) -> Edit | None:
    """Turn ", vilket också leder" into ". Det leder också", with the verb second."""
    doc = word.doc
    if word.lower_ != "vilket" or doc[word.i - 1].text != "," or "," in doc[word.i :].text:
        return None
    after = doc[word.i + 1 :]
    verb = next((token for token in after[:3] if token.pos_ not in ("ADV", "PART")), None)
    if verb is None or not is_finite(verb):
        return None
    adverbs = doc[word.i + 1 : verb.i].text
    return Edit(_end_of_word_before(word), verb.idx + len(verb), f". Det {verb.text} {adverbs}")


def _at_because(word: Token, root: Token) -> Edit | None:
    """Turn "A eftersom B" into "A. Det beror på att B", which keeps B's word order."""
    left = word.doc[: word.i]
    if word.lower_ != "eftersom" or word.head.head != root or not _runs_to_the_end(word.head):
        return None
    if left[-1].pos_ in ("ADV", "CCONJ") or any(token.lower_ in NEGATIONS for token in left):
        return None
    return Edit(_end_of_word_before(word), word.idx + len(word), ". Det beror på att")


def _runs_to_the_end(clause: Token) -> bool:
    span = phrase(clause)
    return span is not None and span.end >= len(clause.doc) - 1


def _may_embed(left: Span, conjunction: Token) -> bool:
    """After a subordinate clause, only a comma shows that the main clause goes on."""
    has_comma = left[-1].text == ","
    embeds = any(t.pos_ == "SCONJ" or t.lower_ == "som" or t.lower_ in ("där", "hur") for t in left)
    return embeds and not has_comma and conjunction.lower_ == "och"


def _is_complete(left: Span) -> bool:
    """In "planerar och bygger hus", the first verb waits for the shared object."""
    return left[-1].pos_ in ("NOUN", "PROPN", "NUM", "ADJ") or left[-1].text == ","


def _repeatable_subject(root: Token) -> Span | None:
    head = subject(root)
    span = phrase(head) if head else None
    if head is None or span is None or span.start != 0 or len(span) != 1:
        return None
    known = "Definite=Def" in head.morph or head.pos_ == "PROPN"
    return span if known and head.dep_ != "expl" else None


def _end_of_word_before(token: Token) -> int:
    return len(token.doc.text[: token.idx].rstrip(" ,-"))
