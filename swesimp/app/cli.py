"""The `swesimp` command. Each command imports what it needs, so that --help is quick."""

import sys
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal

import typer

from swesimp.app.models import open_simplifier, pipeline_extra, workspace_registry
from swesimp.app.streams import as_json, as_lines, read_input, write_output
from swesimp.errors import SwesimpError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

Text = Annotated[str | None, typer.Argument(help="Without it or --input, standard input is read.")]
Input = Annotated[Path | None, typer.Option("--input", help="A text file to read.")]
Output = Annotated[Path | None, typer.Option(help="A file to write.")]
Lines = Annotated[bool, typer.Option("--lines", help="One line out for each line in.")]
Encoding = Annotated[str, typer.Option(help="The input's encoding, such as cp1252 or utf-16.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Model = Annotated[
    str | None,
    typer.Option(help="A model folder, or an MLflow URI such as models:/swesimp@champion."),
]
Level = Annotated[
    Literal["plain", "easy"], typer.Option(help="plain keeps all content. easy may drop details.")
]
Bare = Annotated[bool, typer.Option("--bare", help="Take the model's output unchecked.")]
Lexicons = Annotated[
        list[Path] | None, typer.Option(help="A table of your own entries. Repeatable.")
    ]
Protect = Annotated[list[str] | None, typer.Option(help="A term to keep. Repeatable.")]
LanguageModel = Annotated[
        str | None, typer.Option(help="A generative model that proposes too.")
    ]
Endpoint = Annotated[
        str | None, typer.Option(help="An OpenAI-compatible URL. Your sentences are sent there.")
    ]
_BOOTSTRAP_SAMPLES = 1000


def _print_version(asked: bool) -> None:
    if asked:
        write_output(version("swesimp"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Makes Swedish text easier to read."""


@app.command()
def simplify(
    text: Text = None,
    input_file: Input = None,
    output: Output = None,
    lines: Lines = False,
    level: Level = "plain",
    control: Annotated[
        list[str] | None, typer.Option(help="NAME=RATIO, such as length=0.7. Repeatable.")
    ] = None,
    model: Model = None,
    bare: Bare = False,
    lexicon: Lexicons = None,
    protect: Protect = None,
    language_model: LanguageModel = None,
    endpoint: Endpoint = None,
    encoding: Encoding = "utf-8",
    json: Json = False,
) -> None:
    """Rewrite a text in simpler Swedish."""
    controls = dict(map(_parse_control, control)) if control else None
    source = read_input(text, input_file, encoding)
    simplifier = open_simplifier(model, lexicons=lexicon or (), protect=protect or (), language_model=language_model, endpoint=endpoint)
    result = simplifier.simplify(source, level=level, controls=controls, lines=lines, bare=bare)
    write_output(as_json(asdict(result)) if json else result.text, output)
    notes = [f"Dropped: {part}" for sentence in result.sentences for part in sentence.dropped] + [
        f"{met.name}: asked {met.asked:g}, achieved {met.achieved:.2f}."
        + ("" if met.is_near else " No safe rewrite comes nearer.")
        for met in result.controls
    ]
    if notes and not json:
        typer.echo("\n".join(notes), err=True)


@app.command()
def words(
    text: Text = None,
    input_file: Input = None,
    output: Output = None,
    lines: Lines = False,
    lexicon: Lexicons = None,
    protect: Protect = None,
    thesaurus: Annotated[Path | None, typer.Option(help="SynLex's XML, or a table.")] = None,
    masked_model: Annotated[str | None, typer.Option(help="A BERT that proposes words.")] = None,
    language_model: LanguageModel = None,
    endpoint: Endpoint = None,
    system: Literal["swesimp", "lasbert", "lasgpt"] = "swesimp",
    embedder: Annotated[
        str | None, typer.Option(help="The sentence model of lasbert and lasgpt.")
    ] = None,
    classifier: Annotated[Path | None, typer.Option(help="A trained word classifier.")] = None,
    encoding: Encoding = "utf-8",
    json: Json = False,
) -> None:
    """Replace hard words, and explain the terms that must stay."""
    source = read_input(text, input_file, encoding)
    from swesimp.lexical.word_simplifier import WordSimplifier

    result = WordSimplifier(
        lexicons=lexicon or (),
        protect=protect or (),
        thesaurus=thesaurus,
        masked_model=masked_model,
        language_model=language_model,
        endpoint=endpoint,
        system=system,
        embedder=embedder,
        classifier=classifier,
    ).simplify(source, lines=lines)
    write_output(as_json(asdict(result)) if json else result.text, output)
    terms = {word.explanation: word.text for word in result.words if word.explanation and not json}
    for explanation, term in terms.items():
        typer.echo(f"{term}: {explanation}", err=True)


@app.command()
def analyze(
    text: Text = None, input_file: Input = None, encoding: Encoding = "utf-8", json: Json = False
) -> None:
    """Measure how hard a text is to read."""
    from swesimp.text.layout import text_sentences
    from swesimp.text.normalise import normalise
    from swesimp.text.readability import readability

    source = read_input(text, input_file, encoding)
    spans = text_sentences(source, by_line=False)
    measures = readability(normalise(source[start:end]) for start, end in spans)
    write_output(as_json(measures) if json else as_lines(measures))


@app.command()
def evaluate(
    test_set: Annotated[Path, typer.Argument(help="A table, or EASSE's NAME.orig.")],
    outputs: Annotated[
        Path | None, typer.Option(help="Score this file, one line for each source, not swesimp.")
    ] = None,
    one_sentence_only: Annotated[
        bool,
        typer.Option("--one-sentence-only", help="Keep pairs of single sentences, as for PK18."),
    ] = False,
    level: Level = "plain",
    model: Model = None,
    bare: Bare = False,
    json: Json = False,
) -> None:
    """Score outputs against a test set's references."""
    from swesimp.evaluation.testsets import read_outputs, read_test_set
    from swesimp.metrics.scores import score_outputs

    examples = read_test_set(test_set, one_sentence_only)
    sources = [example.source for example in examples]
    if outputs:
        texts = read_outputs(outputs, len(examples))
    else:
        result = open_simplifier(model).simplify(
            "\n".join(sources), level=level, lines=True, bare=bare
        )
        texts = result.text.split("\n")
    references = [example.references for example in examples]
    scores = score_outputs(sources, texts, references, _BOOTSTRAP_SAMPLES) | {
        "pairs": len(examples)
    }
    write_output(as_json(scores) if json else as_lines(scores))


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    profile: Literal["sample", "public", "paper"] = "sample",
) -> None:
    """Write a workspace in which `dvc repro` trains models."""
    with pipeline_extra():
        from swesimp.mlops.workspace import create_workspace

    create_workspace(folder, profile)
    inputs = "" if profile == "sample" else "Fill inputs/ as its params.yaml names. "
    typer.echo(f"Wrote {folder}. {inputs}Run `dvc repro` there.", err=True)


@app.command()
def rollback() -> None:
    """Give the champion alias back to the version that had it before."""
    registry = workspace_registry()
    write_output(f"The champion is now version {registry.roll_back()} of {registry.name}.")


def main() -> None:
    """Run the command, and print a fault that the user can put right as one message."""
    try:
        app()
    except SwesimpError as error:
        sys.exit(f"Error: {error}")


def _parse_control(setting: str) -> tuple[str, float]:
    name, _, value = setting.partition("=")
    try:
        return name.strip(), float(value.replace(",", "."))
    except ValueError as error:
        raise SwesimpError(f"Write --control as NAME=RATIO, not '{setting}'.") from error
