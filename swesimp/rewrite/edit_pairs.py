"""Training pairs made by edits. Mined paraphrases seldom split a sentence or choose plain words."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

from spacy.tokens import Doc

from swesimp.control.attributes import attributes_of
from swesimp.rewrite.settings import EditPairSettings
from swesimp.rewrite.splitting import splits
from swesimp.rewrite.trimming import trims
from swesimp.rewrite.wording import both_and, filler_cuts, stiff_forms, swaps
from swesimp.storage.batches import Row, batched
from swesimp.text.edits import Edit, apply_edits, compatible
from swesimp.text.features import measure
from swesimp.text.parse import finite_verb, parse
from swesimp.text.sentences import is_punctuated_sentence
from swesimp.text.vocabulary import Vocabulary
from swesimp.text.wholeness import is_whole

_CHUNK = 1000
_OVERSHOOT = 0.1
# For each sentence that is taken as it comes, this many are searched for rare stiff forms.
_SEARCHED = 15


def choose_sources(texts: Iterable[str], settings: EditPairSettings) -> list[str]:
    """Return the first sentences, and later ones that show a swap which is still rare."""
    chosen: list[str] = []
    seen = Counter[str]()
    for _, text in zip(range(_SEARCHED * settings.sentences), texts, strict=False):
        if len(text) > settings.max_characters or not is_punctuated_sentence(text):
            continue
        forms = stiff_forms(text)
        is_rare = any(seen[form] < settings.sentences_per_swap for form in forms)
        if is_rare or len(chosen) < settings.sentences:
            chosen.append(text)
            seen.update(forms)
    return chosen


def edit_pairs(
    sources: Iterable[str],
    settings: EditPairSettings,
    vocabulary: Vocabulary,
    cap: float,
    seed: int,
) -> Iterator[Row]:
    """Yield up to two pairs for each source, with their attributes: one plain and one shorter."""
    rng = random.Random(seed)
    for chunk in batched(sources, _CHUNK):
        docs = {doc.text: doc for doc in parse(chunk) if is_whole(doc) and finite_verb(doc[:].root)}
        pairs = [
            (text, target) for text, doc in docs.items() for target in _targets(doc, settings, rng)
        ]
        new = sorted({target for _, target in pairs} - docs.keys())
        docs |= {doc.text: doc for doc in parse(new) if is_whole(doc)}
        features = {text: measure(doc, vocabulary) for text, doc in docs.items()}
        for source, target in pairs:
            if target in features:
                yield {"source": source, "target": target} | attributes_of(
                    source, target, features, cap
                )


def plain_edits(doc: Doc) -> list[Edit]:
    """Return the edits that keep all that the sentence says."""
    return compatible([*splits(doc), *filler_cuts(doc), *swaps(doc), *both_and(doc)])


def shortened(doc: Doc, ratio: float) -> str:
    """Return the sentence in plain words, cut to about `ratio` of its length where it can be."""
    plain, cuts = plain_edits(doc), list[Edit]()
    best = apply_edits(doc.text, plain)
    for cut in trims(doc):
        if len(best) <= ratio * len(doc.text):
            break
        if any(cut.overlaps(edit) and not cut.covers(edit) for edit in plain):
            continue
        # A cut may swallow earlier, smaller ones.
        trial = [cut, *(old for old in cuts if not cut.covers(old))]
        text = apply_edits(doc.text, [*trial, *plain])
        if compatible(trial) == trial and len(text) >= (ratio - _OVERSHOOT) * len(doc.text):
            best, cuts = text, trial
    return best


def _targets(doc: Doc, settings: EditPairSettings, rng: random.Random) -> list[str]:
    plain = apply_edits(doc.text, plain_edits(doc))
    short = shortened(doc, rng.uniform(settings.min_length_ratio, 0.9))
    keep_plain = plain != doc.text or rng.random() < settings.unchanged_share
    return [plain] * keep_plain + [short] * (short != plain)
