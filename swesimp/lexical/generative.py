"""Candidates from a few-shot prompt, as LäsGPT gets them (section 5.2 of the paper)."""

import logging
import os
import re
from collections.abc import Callable
from urllib.parse import urlsplit

import torch
from spacy.tokens import Token
from transformers import AutoModelForCausalLM, AutoTokenizer
from wordfreq import zipf_frequency

from swesimp.errors import SwesimpError
from swesimp.lexical.pretrained import load_pretrained

logger = logging.getLogger(__name__)

Messages = list[dict[str, str]]
TIMEOUT_SECONDS = 30.0
_MAX_TOKENS = 40
_TASK = "Ge sex enklare svenska ord som kan ersätta ordet i meningen. Svara bara med orden."
# Model-written.
_EXAMPLES = [
    ("Hon erhöll ett brev.", "erhöll", "fick, mottog, hämtade, tog, läste, hade"),
    ("Det var ett kostsamt bygge.", "kostsamt", "dyrt, påkostat, stort, dyrbart, tungt, lyxigt"),
    ("Vi har ett dilemma.", "dilemma", "problem, bekymmer, val, hinder, besvär, fel"),
]


class _NoReplyError(Exception):
    """The endpoint gave nothing this time, but may for the next word."""


class PromptedGenerator:
    """Asks a model at an OpenAI-compatible `endpoint`, or else a local transformers model."""

    name = "language model"

    def __init__(
        self, model: str, endpoint: str | None = None, timeout: float = TIMEOUT_SECONDS
    ) -> None:
        self._reply = _remote(model, endpoint, timeout) if endpoint else _local(model)

    def propose(self, token: Token) -> list[str]:
        """Return the Swedish words in the reply. With none, warn and return nothing."""
        messages = [{"role": "system", "content": _TASK}]
        for sentence, word, answer in _EXAMPLES:
            messages += [_question(sentence, word), {"role": "assistant", "content": answer}]
        try:
            reply = self._reply([*messages, _question(token.doc.text, token.text)])
        except _NoReplyError as error:
            logger.warning("Kept '%s': %s", token.text, error)
            return []
        items = (item.strip(" .-*\"'0123456789)").lower() for item in re.split("[,;\n]", reply))
        found = [item for item in items if item.isalpha() and zipf_frequency(item, "sv") > 0]
        if not found:
            logger.warning("Kept '%s': the reply is no list of Swedish words.", token.text)
        return list(dict.fromkeys(found))


def _question(sentence: str, word: str) -> dict[str, str]:
    return {"role": "user", "content": f"Mening: {sentence}\nOrd: {word}"}


def _remote(model: str, endpoint: str, timeout: float) -> Callable[[Messages], str]:
    try:
        import openai
    except ImportError as error:
        raise SwesimpError('An endpoint needs `pip install ".[endpoint]"`.') from error
    if not endpoint.startswith(("http://", "https://")):
        raise SwesimpError("Write the endpoint as a URL, such as http://localhost:8000/v1.")
    # A key of its own, so that the user's OpenAI key goes to no other server.
    key = os.environ.get("SWESIMP_API_KEY") or "none"
    client = openai.OpenAI(base_url=endpoint, api_key=key, timeout=timeout, max_retries=1)
    host = urlsplit(endpoint).hostname

    def reply(messages: Messages) -> str:
        try:
            completion = client.chat.completions.create(
                model=model,
                messages=messages,  # type: ignore[arg-type]
                max_tokens=_MAX_TOKENS,
                temperature=0,
            )
            return str(completion.choices[0].message.content or "")
        except (openai.APITimeoutError, openai.RateLimitError, openai.InternalServerError) as error:
            raise _NoReplyError(f"{host} timed out, is busy or failed.") from error
        except openai.APIError as error:
            raise SwesimpError(
                f"{host} gave no answer: {error} "
                "Check the endpoint, the model's name and SWESIMP_API_KEY."
            ) from error
        except (AttributeError, IndexError, TypeError, ValueError) as error:
            raise _NoReplyError(f"the reply from {host} is no chat completion.") from error

    return reply


def _local(name: str) -> Callable[[Messages], str]:
    tokenizer = load_pretrained(AutoTokenizer, name)
    model = load_pretrained(AutoModelForCausalLM, name, dtype=torch.float32)

    def reply(messages: Messages) -> str:
        prompt = "".join(f"{message['content']}\n" for message in messages)
        if tokenizer.chat_template:
            prompt = tokenizer.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=True
            )
        inputs = tokenizer(prompt, return_tensors="pt", add_special_tokens=False)
        output = model.generate(**inputs, max_new_tokens=_MAX_TOKENS, do_sample=False)
        return str(
            tokenizer.decode(output[0, inputs.input_ids.shape[1] :], skip_special_tokens=True)
        )

    return reply
