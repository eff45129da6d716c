import json

import pytest
from typer.testing import CliRunner

from swesimp.app.cli import app
from swesimp.errors import SwesimpError

STIFF, PLAIN = "Du skall lämna in ansökan i tid.", "Du ska lämna in ansökan i tid."


def swesimp(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), stdin, catch_exceptions=False).stdout


def test_text_comes_from_the_argument_standard_input_or_a_file(tmp_path):
    (tmp_path / "in.txt").write_text(STIFF, encoding="utf-16")
    swesimp(
        "simplify",
        "--input",
        tmp_path / "in.txt",
        "--encoding=utf-16",
        "--output",
        tmp_path / "out",
    )
    written = (tmp_path / "out").read_text(encoding="utf-8")
    assert swesimp("simplify", STIFF) == swesimp("simplify", stdin=STIFF) == written == f"{PLAIN}\n"


def test_lines_gives_one_line_for_each_line():
    assert swesimp("simplify", "--lines", stdin=f"{STIFF}\n\nhej\n") == f"{PLAIN}\n\nhej\n"


def test_json_sets_each_sentence_beside_its_source():
    sentence = {"start": 0, "end": len(STIFF), "source": STIFF, "output": PLAIN}
    assert json.loads(swesimp("simplify", STIFF, "--json")) == {
        "text": PLAIN,
        "sentences": [sentence],
    }


def test_analyze_counts_sentences_and_words():
    measures = json.loads(swesimp("analyze", "Kommunen svarar snart. Ring oss.", "--json"))
    assert (measures["sentences"], measures["words"], measures["lix"]) == (2, 5, 22.5)


def test_evaluate_scores_a_file_of_outputs_or_the_model(tmp_path):
    test, outputs = tmp_path / "test.tsv", tmp_path / "outputs"
    test.write_text(f"source\treference\n{STIFF}\t{PLAIN}\n", encoding="utf-8")
    outputs.write_text(STIFF, encoding="utf-8")
    assert json.loads(swesimp("evaluate", test, "--outputs", outputs, "--json"))["copy_rate"] == 1
    assert json.loads(swesimp("evaluate", test, "--json"))["sari"] == 100


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["simplify", "Hej", "--input", "x"], None, "not both"),
        (["simplify", "--input", "x"], None, "Cannot read x"),
        (["simplify"], STIFF.encode("cp1252"), "not UTF-8"),
        (["simplify", "Hej", "--control", "kort"], None, "NAME=RATIO"),
        (["simplify", "Hej", "--model", "x"], None, "No model at x"),
        (["simplify", "Hej", "--model", "models:/swesimp@champion"], None, "No registry"),
        (["rollback"], None, "No registry"),
    ],
)
def test_bad_input_names_the_cause_and_writes_nothing(
    tmp_path, monkeypatch, arguments, stdin, message
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    with pytest.raises(SwesimpError, match=message):
        swesimp(*arguments, stdin=stdin)
    assert list(tmp_path.iterdir()) == []
