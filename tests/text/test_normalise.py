from hypothesis import given
from hypothesis import strategies as st

from swesimp.text.normalise import normalise, sentence_key, words


def test_pasted_text_equals_typed_text():
    assert normalise("\ufeff”Pa\u030a  sjuk\xadhus”\xa0– 5\u202f000\r\n") == '"På sjukhus" - 5 000'


@given(st.text())
def test_normalising_twice_changes_nothing_more(text):
    assert normalise(normalise(text)) == normalise(text)


def test_marks_inside_a_word_do_not_split_it():
    assert words("EU:s e-post, t.ex. 3:e.") == ["EU:s", "e-post", "t.ex", "3:e"]


def test_keys_ignore_case_and_punctuation_but_not_dots_on_letters():
    assert sentence_key("Ja, det får du.") == sentence_key("ja det får du")
    assert sentence_key("Ja, det får du.") != sentence_key("Ja, det far du.")
