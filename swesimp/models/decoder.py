"""The decoder of a BART or mBART, one token at a time, with prefixes and several beams."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention

from swesimp.models.attention import Prefixes, using


class StepDecoder:
    """Decodes a batch of sources without copying anything when beams change places.

    A source's beams share its prefixes, its encoder output and one cache, which holds every token
    that any of them has had. Each beam's mask picks out its own ancestors.
    """

    def __init__(
        self, network: Any, inputs: dict[str, Tensor], prefixes: Prefixes, beams: int, steps: int
    ) -> None:
        self._network, self._decoder, self._beams = network, network.model.decoder, beams
        self._heads = network.config.decoder_attention_heads
        self._norm_first = network.config.model_type == "mbart"
        self._has_bias = bool(network.final_logits_bias.any())
        with using(prefixes):
            encoded = network.model.encoder(**inputs).last_hidden_state
        sources, _, width = encoded.shape
        layers = self._decoder.layers
        none = encoded.new_empty(sources, 0, len(layers), 2, width)
        own, cross = (prefixes.get(name, none).to(encoded.dtype) for name in ("decoder", "cross"))

        # Both have the shape (layer, key or value, source, head, position, head width).
        projected = [
            (n.encoder_attn.k_proj(encoded), n.encoder_attn.v_proj(encoded)) for n in layers
        ]
        memory = torch.stack([torch.stack(pair, dim=2) for pair in projected], dim=2)
        self._memory = self._by_head(torch.cat([cross, memory], dim=1)).contiguous()
        self._filled, self._position = own.shape[1], 0
        slots = self._filled + steps * beams
        self._cache = encoded.new_empty(*self._memory.shape[:4], slots, width // self._heads)
        self._cache[..., : self._filled, :] = self._by_head(own)

        is_padding = pad(inputs["attention_mask"] == 0, (cross.shape[1], 0))
        self._memory_mask = _additive(is_padding, encoded.dtype)[:, None, None]
        self._ancestors = encoded.new_zeros(sources, 1, beams, self._filled)
        self._only_itself = _additive(torch.eye(beams, device=encoded.device) == 0, encoded.dtype)

    def step(self, tokens: Tensor) -> Tensor:
        """Return the next token's logits, (source, beam, token), after each beam's last token."""
        decoder, positions = self._decoder, self._decoder.embed_positions
        state = decoder.embed_tokens(tokens) + positions.weight[self._position + positions.offset]
        state = decoder.layernorm_embedding(state)
        itself = self._only_itself.expand(len(tokens), 1, -1, -1)
        self._ancestors = torch.cat([self._ancestors, itself], dim=-1)
        self._position += 1
        self._filled += self._beams
        for number, layer in enumerate(decoder.layers):
            for norm, block in (
                (layer.self_attn_layer_norm, self._attend_to_itself),
                (layer.encoder_attn_layer_norm, self._attend_to_source),
                (layer.final_layer_norm, self._feed_forward),
            ):
                if self._norm_first:
                    state = state + block(number, layer, norm(state))
                else:
                    state = norm(state + block(number, layer, state))
        state = decoder.layer_norm(state) if self._norm_first else state
        logits: Tensor = self._network.lm_head(state)
        return logits.add_(self._network.final_logits_bias) if self._has_bias else logits

    def follow(self, parents: Tensor) -> None:
        """Let each beam go on from the beam that `parents`, (source, beam), names."""
        self._ancestors = chosen_rows(self._ancestors[:, 0], parents)[:, None]

    def drop(self, source: int) -> None:
        """Give a finished source's place to the last one, so that only that one is copied."""
        used = self._cache[..., : self._filled, :]
        used[:, :, source], self._memory[:, :, source] = used[:, :, -1], self._memory[:, :, -1]
        self._cache, self._memory = self._cache[:, :, :-1], self._memory[:, :, :-1]
        self._memory_mask = without_row(self._memory_mask, source)
        self._ancestors = without_row(self._ancestors, source)

    def _attend_to_itself(self, number: int, layer: Any, state: Tensor) -> Any:
        attention = layer.self_attn
        keys, values = self._cache[number, ..., : self._filled, :]
        keys[:, :, -self._beams :] = self._split(attention.k_proj(state))
        values[:, :, -self._beams :] = self._split(attention.v_proj(state))
        return self._attend(attention, state, keys, values, self._ancestors)

    def _attend_to_source(self, number: int, layer: Any, state: Tensor) -> Any:
        keys, values = self._memory[number]
        return self._attend(layer.encoder_attn, state, keys, values, self._memory_mask)

    def _feed_forward(self, number: int, layer: Any, state: Tensor) -> Any:
        return layer.fc2(layer.activation_fn(layer.fc1(state)))

    def _attend(
        self, attention: Any, state: Tensor, keys: Tensor, values: Tensor, mask: Tensor
    ) -> Any:
        queries = self._split(attention.q_proj(state))
        heard = scaled_dot_product_attention(queries, keys, values, mask)
        return attention.out_proj(heard.transpose(1, 2).flatten(2))

    def _split(self, state: Tensor) -> Tensor:
        return state.view(*state.shape[:2], self._heads, -1).transpose(1, 2)

    def _by_head(self, table: Tensor) -> Tensor:
        by_head = table.view(*table.shape[:-1], self._heads, table.shape[-1] // self._heads)
        return by_head.permute(2, 3, 0, 4, 1, 5)


def chosen_rows(table: Tensor, rows: Tensor) -> Tensor:
    """Return the given rows, (source, row), of each source's table."""
    return table.gather(1, rows[..., None].expand(-1, -1, table.shape[-1]))


def without_row(rows: Tensor, row: int) -> Tensor:
    """Return `rows` with the last one in the place of `row`."""
    rows[row] = rows[-1]
    return rows[:-1]


def _additive(is_hidden: Tensor, dtype: torch.dtype) -> Tensor:
    return torch.zeros_like(is_hidden, dtype=dtype).masked_fill(is_hidden, -torch.inf)
