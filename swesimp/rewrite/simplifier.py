"""Simplifying a user's text: propose, guard, choose."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from swesimp.errors import SwesimpError
from swesimp.lexical.lexicon import Lexicon
from swesimp.lexical.lexicon_system import LexiconSystem
from swesimp.models.bundled import BUNDLED_MODEL
from swesimp.models.folder import load_model
from swesimp.rewrite.choosing import Chooser
from swesimp.rewrite.proposers import ChatProposer, EditProposer, ModelProposer, Proposal, Proposer
from swesimp.rewrite.wishes import Level, Wish, achieved, make_wish
from swesimp.storage.batches import batched, listed
from swesimp.text.facts import QUOTATION
from swesimp.text.language import is_swedish
from swesimp.text.layout import in_typography_of, text_sentences
from swesimp.text.normalise import normalise
from swesimp.text.parse import parse
from swesimp.text.sentences import is_punctuated_sentence

_NEAR = 0.1
_BATCH = 256


@dataclass(frozen=True)
class Sentence:
    """One sentence of the input, where it stands there, what it became, and how."""

    start: int
    end: int
    source: str
    output: str
    proposer: str | None = None
    reasons: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()


@dataclass(frozen=True)
class Control:
    """A control's mean over the sentences. Unless `is_near`, no safe candidates came near it."""

    name: str
    asked: float
    achieved: float
    is_near: bool


@dataclass(frozen=True)
class Simplification:
    """The new text, its sentences beside the old ones, and how the controls were met."""

    text: str
    sentences: tuple[Sentence, ...]
    controls: tuple[Control, ...] = ()


class Simplifier:
    """Makes Swedish text easier to read. docs/rewriting.md describes the arguments."""

    def __init__(
        self,
        model: str | Path | None = None,
        *,
        lexicons: Iterable[str | Path] = (),
        protect: Iterable[str] = (),
        language_model: str | None = None,
        endpoint: str | None = None,
    ) -> None:
        if endpoint and not language_model:
            raise SwesimpError("Name the endpoint's model too, with --language-model.")
        lexicon, terms = Lexicon(map(Path, listed(lexicons))), listed(protect)
        self._model = load_model(Path(model or BUNDLED_MODEL))
        self._proposers: list[Proposer] = [
            EditProposer(LexiconSystem(lexicon), terms),
            ModelProposer(self._model),
        ]
        if language_model:
            self._proposers.append(ChatProposer(language_model, endpoint))
        self._chooser = Chooser(lexicon, terms)

    def simplify(
        self,
        text: str,
        *,
        level: Level = "plain",
        controls: Mapping[str, float] | None = None,
        lines: bool = False,
        bare: bool = False,
    ) -> Simplification:
        """Return `text` with simpler sentences. All that lies between them stays as it is.

        "plain" keeps all content. "easy" may drop asides, and a `length` below 1 in `controls` may
        drop more. `lines` keeps every line break. `bare` takes the model's likeliest output
        unchecked.
        """
        wish = make_wish(level, controls or {}, self._model.layout.attributes)
        spans = list(text_sentences(text, lines))
        open_spans = _outside_quotations(text, spans)
        normalised = {span: normalise(text[slice(*span)]) for span in open_spans}
        sources = list(filter(is_swedish, dict.fromkeys(normalised.values())))
        chosen = self._bare(sources, wish) if bare else self._guarded(sources, wish)
        sentences, pieces, at = [], [], 0
        for start, end in spans:
            written, source = text[start:end], normalised.get((start, end), "")
            proposal = chosen.get(source)
            if proposal is None or proposal.text in ("", source):
                sentences.append(Sentence(start, end, written, written))
            else:
                output = in_typography_of(written, proposal.text)
                how = (proposal.proposer, proposal.reasons, proposal.dropped)
                sentences.append(Sentence(start, end, written, output, *how))
            pieces += [text[at:start], sentences[-1].output]
            at = end
        met = _controls_met(wish, [(s, chosen[s].text if s in chosen else s) for s in sources])
        return Simplification("".join(pieces) + text[at:], tuple(sentences), met)

    def _bare(self, sources: list[str], wish: Wish) -> dict[str, Proposal]:
        sources = list(filter(is_punctuated_sentence, sources))
        outputs = self._model.generate(sources, wish.attributes or None)
        return {s: Proposal(output, "model") for s, output in zip(sources, outputs, strict=True)}

    def _guarded(self, sources: list[str], wish: Wish) -> dict[str, Proposal]:
        chosen = {}
        for docs in batched(parse(sources), _BATCH):
            proposed = zip(*(p.propose(docs, wish) for p in self._proposers), strict=True)
            candidates = [[one for found in each for one in found] for each in proposed]
            chosen |= self._chooser.choose(docs, candidates, wish)
        return chosen


def _outside_quotations(text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the sentences that hold no part of a quotation that runs past them."""
    quoted = {at for match in QUOTATION.finditer(text) for at in range(match.start() + 1, match.end())}
    return [(start, end) for start, end in spans if start not in quoted and end not in quoted]


def _controls_met(wish: Wish, pairs: list[tuple[str, str]]) -> tuple[Control, ...]:
    measured = [achieved(source, output) for source, output in pairs]
    means = {name: fmean(m[name] for m in measured) for name in wish.controls if measured}
    return tuple(
        Control(name, wish.controls[name], round(mean, 3), abs(mean - wish.controls[name]) <= _NEAR)
        for name, mean in means.items()
    )
