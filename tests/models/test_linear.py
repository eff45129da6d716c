import pytest
import torch

from swesimp.models import linear


@pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="needs oneDNN")
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("bias", [True, False])
@torch.inference_mode()
def test_onednn_gives_what_the_layer_gives(monkeypatch, bias, dtype):
    monkeypatch.setattr(linear, "_USES_ONEDNN", True)
    torch.manual_seed(0)
    layer = torch.nn.Linear(24, 40, bias, dtype=dtype)
    state = torch.randn(6, 3, 24, dtype=dtype).transpose(0, 1)
    expected = layer(state)
    torch.testing.assert_close(linear.PackedLinear()(layer, state), expected)
    with linear.FastLinear():
        within = layer(state)
    torch.testing.assert_close(within, expected)
