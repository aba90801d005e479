"""YOLO, through ultralytics."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from bot.errors import SetupError
from bot.vision.hints import Detection
from bot.vision.runtime import is_out_of_memory

_LEAST_CONFIDENCE = 0.15
_MOST_BOXES = 40
_MOST_POINTS = 100
_INTEGRATIONS = ("sync", "clearml", "comet", "dvc", "mlflow", "raytune", "tensorboard", "wandb", "vscode_msg")


def load_weights(weights: Path) -> Any:
    """Call `runtime.prepare` first."""
    open_image = Image.open
    # OpenVINO, which loads only for weights in its format, reports the import of this module to Intel.
    sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]
    from ultralytics import YOLO, settings

    Image.open = open_image  # the replacement tries to install a package when a file is corrupt
    if wanted_off := {name: False for name in _INTEGRATIONS if settings.get(name)}:
        settings.update(wanted_off)
    try:
        model = YOLO(weights)
    except Exception as error:  # a damaged file can raise almost anything
        cause = str(error).strip().split("\n")[0][:200]
        raise SetupError(f"{weights} cannot be loaded as YOLO weights: {cause}") from None
    if model.task not in ("detect", "segment"):
        raise SetupError(f"{weights} holds {model.task} weights; use detect or segment weights.")
    return model


class Detector:
    """Not for two threads at once: `predict` rewrites its arguments outside its lock."""

    def __init__(self, weights: Path, device: str, pixels: int, threads: int) -> None:
        self.name = weights.name
        self._model, self._threads = load_weights(weights), threads
        trained_at = self._model.overrides.get("imgsz")
        self._options = {
            "device": device,
            "imgsz": min(pixels, trained_at) if isinstance(trained_at, int) else pixels,
            "quantize": 16 if device.startswith("cuda") else None,
            "conf": _LEAST_CONFIDENCE,
            "max_det": _MOST_BOXES,
            "verbose": False,
        }
        try:
            self.detect([Image.new("RGB", (64, 48))])
        except Exception as error:
            if is_out_of_memory(error):
                raise
            raise SetupError(f"{weights} loads but does not run: {str(error)[:200]}") from None

    def detect(self, images: Sequence[Image.Image]) -> list[list[Detection]]:
        import torch

        torch.set_num_threads(self._threads)  # ultralytics sets its own number when it picks a device
        return [_detections(result) for result in self._model.predict(list(images), **self._options)]


def _detections(result: Any) -> list[Detection]:
    boxes, names = result.boxes, result.names
    is_stock = "person" in {name.lower() for name in names.values()}
    outlines = result.masks.xyn if result.masks else [()] * len(boxes)
    rows = zip(boxes.cls.tolist(), boxes.xyxyn.tolist(), boxes.conf.tolist(), outlines, strict=True)
    return [
        Detection(
            names[int(number)],
            tuple(box),
            confidence,
            tuple((float(x), float(y)) for x, y in points[:: len(points) // _MOST_POINTS + 1]),
            is_stock,
        )
        for number, box, confidence, points in rows
    ]
