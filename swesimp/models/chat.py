"""A generative model that the user names: at an OpenAI-compatible endpoint, or on this machine."""

import os
from collections.abc import Callable
from urllib.parse import urlsplit

from swesimp.errors import SwesimpError

Messages = list[dict[str, str]]
Chat = Callable[[Messages], str]
TIMEOUT_SECONDS = 60.0


class NoReplyError(Exception):
    """The endpoint gave nothing this time, but may the next."""


def open_chat(model: str, endpoint: str | None, max_tokens: int) -> Chat:
    """Return a function from messages to the reply. With no `endpoint`, the model runs here."""
    return _remote(model, endpoint, max_tokens) if endpoint else _local(model, max_tokens)


def few_shot(task: str, examples: list[tuple[str, str]], question: str) -> Messages:
    """Return a conversation that shows the task by example, and then asks `question`."""
    messages = [{"role": "system", "content": task}]
    for asked, answer in examples:
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]
    return [*messages, {"role": "user", "content": question}]


def _remote(model: str, endpoint: str, max_tokens: int) -> Chat:
    try:
        import openai
    except ImportError as error:
        raise SwesimpError('An endpoint needs `pip install ".[endpoint]"`.') from error
    if not endpoint.startswith(("http://", "https://")):
        raise SwesimpError("Write the endpoint as a URL, such as http://localhost:8000/v1.")
    # A key of its own, so that the user's OpenAI key goes to no other server.
    key = os.environ.get("SWESIMP_API_KEY") or "none"
    client = openai.OpenAI(base_url=endpoint, api_key=key, timeout=TIMEOUT_SECONDS, max_retries=1)
    host = urlsplit(endpoint).hostname

    def reply(messages: Messages) -> str:
        try:
            completion = client.chat.completions.create(
                model=model,
                messages=messages,  # type: ignore[arg-type]
                max_tokens=max_tokens,
                temperature=0,
            )
            return str(completion.choices[0].message.content or "")
        except (openai.APITimeoutError, openai.RateLimitError, openai.InternalServerError) as error:
            raise NoReplyError(f"{host} timed out, is busy or failed.") from error
        except openai.APIError as error:
            raise SwesimpError(
                f"{host} gave no answer: {error} "
                "Check the endpoint, the model's name and SWESIMP_API_KEY."
            ) from error
        except (AttributeError, IndexError, TypeError, ValueError) as error:
            raise NoReplyError(f"the reply from {host} is no chat completion.") from error

    return reply


def _local(name: str, max_tokens: int) -> Chat:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from swesimp.models.pretrained import load_pretrained

    tokenizer = load_pretrained(AutoTokenizer, name)
    model = load_pretrained(AutoModelForCausalLM, name, dtype=torch.float32)

    def reply(messages: Messages) -> str:
        prompt = "".join(f"{message['content']}\n" for message in messages)
        if tokenizer.chat_template:
            prompt = tokenizer.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=True
            )
        inputs = tokenizer(prompt, return_tensors="pt", add_special_tokens=False)
        output = model.generate(**inputs, max_new_tokens=max_tokens, do_sample=False)
        return str(
            tokenizer.decode(output[0, inputs.input_ids.shape[1] :], skip_special_tokens=True)
        )

    return reply
