"""Linear layers on oneDNN for AMD's processors, where PyTorch's default, MKL, is half as fast."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

_IS_AMD = "AMD" in torch.cpu.get_capabilities().get("cpu_name", "")
_USES_ONEDNN = _IS_AMD and torch.backends.mkldnn.is_available()


def linear(layer: Any, state: Tensor) -> Tensor:
    """Return `layer(state)`, with no gradient."""
    if type(layer) is torch.nn.Linear:
        return _product(state, layer.weight, layer.bias)
    result: Tensor = layer(state)
    return result


class FastLinear(TorchFunctionMode):
    """Does the same for every linear layer within a `with` block, but slows down small calls."""

    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: object,
        args: Sequence[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
    ) -> Any:
        return (_product if func is torch.nn.functional.linear else func)(*args, **(kwargs or {}))


def _product(state: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    if not (state.is_cpu and state.dtype == torch.float32 and _USES_ONEDNN):
        return torch.nn.functional.linear(state, weight, bias)
    result: Tensor = torch.ops.mkldnn._linear_pointwise.default(state, weight, bias, "none", [], "")
    return result
