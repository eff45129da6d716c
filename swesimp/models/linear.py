"""Linear layers on oneDNN for AMD's processors, where PyTorch's default, MKL, is half as fast."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

_IS_AMD = "AMD" in torch.cpu.get_capabilities().get("cpu_name", "")
_USES_ONEDNN = _IS_AMD and torch.backends.mkldnn.is_available()
_USUAL_ROWS = 128


class PackedLinear:
    """Packs each layer's weights on first use, so it must not outlive a change to them."""

    def __init__(self) -> None:
        self._weights: dict[torch.nn.Linear, Tensor] = {}

    def __call__(self, layer: Any, state: Tensor) -> Tensor:
        """Return `layer(state)`, with no gradient."""
        if type(layer) is not torch.nn.Linear or not _suits_onednn(state):
            result: Tensor = layer(state)
            return result
        if layer not in self._weights:
            pack = torch.ops.mkldnn._reorder_linear_weight
            self._weights[layer] = pack(layer.weight.detach(), _USUAL_ROWS)
        return _product(state, self._weights[layer], layer.bias)


class FastLinear(TorchFunctionMode):
    """Uses oneDNN for every linear layer within a `with` block, but slows down small calls."""

    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: object,
        args: Sequence[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
    ) -> Any:
        return (_product if func is torch.nn.functional.linear else func)(*args, **(kwargs or {}))


def _suits_onednn(state: Tensor) -> bool:
    return _USES_ONEDNN and state.is_cpu and state.dtype == torch.float32


def _product(state: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    if not _suits_onednn(state):
        return torch.nn.functional.linear(state, weight, bias)
    result: Tensor = torch.ops.mkldnn._linear_pointwise.default(state, weight, bias, "none", [], "")
    return result
