import pytest

from swesimp import Simplifier, SwesimpError

STIFF, PLAIN = "Du skall lämna in ansökan i tid.", "Du ska lämna in ansökan i tid."


@pytest.fixture(scope="module")
def simplifier():
    return Simplifier()


@pytest.mark.parametrize(
    "layout", ["{0}", "Rubrik\r\n\r\n  • {0}\r\n2. {0}\t{0}\r\n", "{0}  {0}\n"]
)
def test_all_that_lies_between_sentences_stays(simplifier, layout):
    assert simplifier.simplify(layout.format(STIFF)).text == layout.format(PLAIN)


@pytest.mark.parametrize(
    "text", ["", " \n", "https://example.org/a?b=1", "🙂 <b>hej</b>", "Det går bra " * 200 + "nu."]
)
def test_what_is_no_sentence_for_the_model_comes_back_as_it_is(simplifier, text):
    assert simplifier.simplify(text).text == text


def test_quotes_and_hard_spaces_are_kept(simplifier):
    text = "Du skall betala 5\xa0000 kronor för kursen ”Svenska”."
    assert simplifier.simplify(text).text == text.replace("skall", "ska")


def test_a_wrapped_sentence_is_one_sentence_unless_lines_are_kept(simplifier):
    wrapped = STIFF.replace(" in ", " in\n")
    assert simplifier.simplify(wrapped).text == PLAIN
    assert simplifier.simplify(wrapped, lines=True).text.count("\n") == 1


def test_each_sentence_knows_its_place_in_the_input(simplifier):
    text = f"Hej! {STIFF}"
    last = simplifier.simplify(text).sentences[-1]
    assert (text[last.start : last.end], last.source, last.output) == (STIFF, STIFF, PLAIN)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": "lätt"}, "plain or easy"),
        ({"controls": {"length": 0.5}}, "Its controls: tot_token_len"),
        ({"controls": {"tot_token_len": 70}}, "from 0 to 2"),
        ({"controls": {"tot_token_len": float("nan")}}, "from 0 to 2"),
    ],
)
def test_a_wrong_option_lists_the_right_ones(simplifier, options, message):
    with pytest.raises(SwesimpError, match=message):
        simplifier.simplify(STIFF, **options)
