"""The picture tower's layers in PyTorch, for a GPU."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from transformers import SiglipVisionModel
from transformers.utils import logging

from bot.vision.arrays import Floats


def load_layers(folder: Path, device: str) -> tuple[Callable[[Floats], Floats], Callable[[Floats], Floats]]:
    """The same two steps as in int8.py: the layers, and the head."""
    logging.set_verbosity_error()  # or it lists every weight of the text tower, which is left out
    logging.disable_progress_bar()
    kind = torch.float16 if device.startswith("cuda") else torch.float32
    model = SiglipVisionModel.from_pretrained(folder, dtype=kind).to(device).eval()

    def layers(x: Any) -> Any:
        return model.post_layernorm(model.encoder(inputs_embeds=x).last_hidden_state)

    def head(x: Any) -> Any:
        x = model.head.attention.out_proj(x)
        return x + model.head.mlp(model.head.layernorm(x))

    def on_arrays(step: Callable[[Any], Any]) -> Callable[[Floats], Floats]:
        def run(x: Floats) -> Floats:
            with torch.inference_mode():
                result: Floats = step(torch.from_numpy(x).to(device, kind)).float().cpu().numpy()
            return result

        return run

    return on_arrays(layers), on_arrays(head)
