"""The prose of a Markdown file."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt, rules_inline
from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from swesimp.documents.document import PARAGRAPH_END, Piece
from swesimp.documents.html import LOCKED_TAGS
from swesimp.documents.markup import MarkupDocument

_RULES: dict[str, Callable[[Any, bool], bool]] = {
    "autolink": rules_inline.autolink,
    "backticks": rules_inline.backtick,
    "emphasis": rules_inline.emphasis.tokenize,
    "entity": rules_inline.entity,
    "escape": rules_inline.escape,
    "html_inline": rules_inline.html_inline,
    "image": rules_inline.image,
    "link": rules_inline.link,
    "strikethrough": rules_inline.strikethrough.tokenize,
}
_TOML_FRONT_MATTER = re.compile(r"\+\+\+\s.*?[\r\n]\+\+\+", re.DOTALL)
_MARKUP_CHARACTER = re.compile(r"[\\`*_\[\]<>|&~#]")


def read_markdown(source: str) -> MarkupDocument:
    """Return the document. Code, front matter and blocks of HTML are left out."""

    def escape(text: str) -> str:
        return _MARKUP_CHARACTER.sub(r"\\\g<0>", text)

    return MarkupDocument(source, _pieces(source), escape, "utf-8")


def _pieces(source: str) -> Iterator[Piece]:
    lines = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", source)), len(source)]
    found: dict[str, Any] = {"spans": {}}
    toml = _TOML_FRONT_MATTER.match(source)
    at, within = toml.end() if toml else 0, list[str]()
    tokens = _parser().parse(source, found)
    linked = _link_targets(tokens)
    for token in tokens:
        # A heading's words are its address, so one that is linked to stays, as a link does.
        tag = "a" if f"#{token.attrGet('id')}" in linked else token.tag
        within = [*within, tag][: len(within) + token.nesting]
        if token.type == "inline" and token.map:
            at, end = max(at, lines[token.map[0]]), lines[token.map[1]]
            if offsets := _offsets(token.content, source, at, end):
                spans = found["spans"].get(token.content, {})
                yield from _inline(token.content, offsets, spans, within)
                yield PARAGRAPH_END
                at = offsets[-1]


def _link_targets(tokens: list[Token]) -> set[str]:
    inline = (child for token in tokens for child in token.children or ())
    return {unquote(str(link.attrs["href"])).lower() for link in inline if link.type == "link_open"}


def _offsets(content: str, source: str, at: int, end: int) -> list[int]:
    """Return where each character of a block's content stands in the source, and its end."""
    offsets: list[int] = []
    for line in content.split("\n"):
        start = source.find(line.lstrip(), at, end)
        if start < 0:
            return []
        at = start + len(line.lstrip())
        offsets += [start] * (len(line) - len(line.lstrip())) + [*range(start, at + 1)]
    return offsets


def _inline(
    content: str, offsets: list[int], spans: dict[int, tuple[int, str]], within: list[str]
) -> Iterator[Piece]:
    at, style, plain = 0, frozenset[str](), re.compile(r" *\n\s*|\{[{%].*?[}%]\}|\w+|.")
    while at < len(content):
        end, rule = spans.get(at) or (next(plain.finditer(content, at)).end(), "text")
        if rule == "text" and content[at] == "{" and end > at + 1:
            rule = "template"
        end = min([end, *(n for n in range(at + 1, end) if rule == "text" and n in spans)])
        raw, origin = content[at:end], (offsets[at], offsets[end])
        if rule == "emphasis" and content.count(raw[0]) == len(raw):
            rule = "text"  # Nothing pairs with it.
        if rule == "html_inline" and (tag := re.match(r"</?(\w+)", raw)):
            style ^= {tag[1].lower()}
        elif rule in ("emphasis", "strikethrough"):
            style ^= {raw}
        text = _shown(rule, raw)
        is_locked = rule not in ("text", "entity", "escape") or "\n" in text
        yield Piece(
            text,
            origin,
            style,
            is_locked or bool(LOCKED_TAGS & {*style, *within}),
            "table" in within,
        )
        at = end


def _shown(rule: str, raw: str) -> str:
    """Return what a reader sees of a span."""
    if "\n" in raw and rule in ("text", "escape"):
        return "\n" if raw.startswith(("  ", "\\")) else " "
    if rule == "link":
        return " ".join(re.sub("[*_`]", "", raw[1:].split("]")[0]).split())
    if rule in ("entity", "escape"):
        return unescapeAll(raw)
    return (
        " ".join(raw.strip("`<>").split())
        if rule in ("backticks", "autolink")
        else raw * (rule in ("text", "template"))
    )


@cache
def _parser() -> MarkdownIt:
    """markdown-it gives no offsets within a line, so each of its rules notes what it takes."""
    parser = MarkdownIt().enable(["table", "strikethrough"]).use(front_matter_plugin)
    parser.use(anchors_plugin, max_level=6)
    for name, rule in _RULES.items():
        parser.inline.ruler.at(name, _noting(name, rule))
    return parser


def _may_pair(state: Any, at: int) -> bool:
    """The marks in "5 * 3" and "anna_berg" are text."""
    marks = state.scanDelims(at, state.src[at] == "*")
    return bool(marks.can_open or marks.can_close)


def _noting(name: str, rule: Callable[[Any, bool], bool]) -> Callable[[Any, bool], bool]:
    def noted(state: Any, silent: bool) -> bool:
        start = state.pos
        has_matched = rule(state, silent)
        if has_matched and not silent and (name != "emphasis" or _may_pair(state, start)):
            state.env["spans"].setdefault(state.src, {})[start] = state.pos, name
        return has_matched

    return noted
