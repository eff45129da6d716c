"""Why a model's output may not replace its source."""

from difflib import SequenceMatcher

from spacy.tokens import Doc

from swesimp.rewrite.wording import plainest_words
from swesimp.text.facts import differing_facts
from swesimp.text.parse import finite_verb
from swesimp.text.wholeness import is_whole_rewrite

# Without one of these, a duty, a limit or a condition reads as another.
_BINDING = frozenset(
    "ska måste bör borde kan får skulle om när ifall såvida utom förutsatt oavsett bara eller "
    "minst högst senast tidigast".split()
)
_LOST_IN_A_SPLIT = frozenset({"och", "vilket", "eftersom", "-"})
_ADDED_IN_A_SPLIT = frozenset({"det", "beror", "på", "att", "också"})
_REPEATED_OPENING_WORDS = 2


def objection(source: Doc, output: Doc, may_cut: bool) -> str | None:
    """Return the first reason to reject `output`, if there is one. `may_cut` lets details go."""
    if kinds := differing_facts(source.text, output.text):
        return f"a {kinds[0]} differs"
    if not is_whole_rewrite(source, output):
        return "it is not a whole sentence"
    before, after = plainest_words(source.text), plainest_words(output.text)
    if _BINDING.intersection(before) != _BINDING.intersection(after):
        return "a duty or a condition differs"
    if may_cut and (verb := finite_verb(next(output.sents).root)):
        # When the opening is cut, the subject goes back before its verb. Nothing else may move.
        moving = set(plainest_words(verb.text))
        if moving.issubset(before):
            before, after = ([w for w in words if w not in moving] for words in (before, after))
    lost, added = _differences(before, after)
    if len(list(output.sents)) > len(list(source.sents)):
        lost = [word for word in lost if word not in _LOST_IN_A_SPLIT]
        allowed = _ADDED_IN_A_SPLIT.union(before[:_REPEATED_OPENING_WORDS])
        added = [word for word in added if word not in allowed]
    # A shortened list needs its "och" earlier.
    if added and not (may_cut and added == ["och"] and "och" in lost):
        return "it adds or moves a word"
    return "it leaves something out" if lost and not may_cut else None


def _differences(before: list[str], after: list[str]) -> tuple[list[str], list[str]]:
    lost, added = [], []
    opcodes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for operation, start, end, new_start, new_end in opcodes:
        if operation != "equal":
            lost += before[start:end]
            added += after[new_start:new_end]
    return lost, added
