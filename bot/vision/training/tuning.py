"""Fine-tune YOLO weights on the boxes of the training photos."""

import shutil
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from PIL import Image

from bot.errors import SetupError
from bot.vision.detector import load_weights
from bot.vision.runtime import is_out_of_memory
from bot.vision.training.datasets import Photo

_PIXELS = 320
_BATCH = 8
_MOST_EPOCHS = 60
_FROZEN_LAYERS = 10  # the backbone


def _row(number: int, box: Sequence[float], task: str) -> str:
    x1, y1, x2, y2 = box
    corners = (x1, y1, x2, y1, x2, y2, x1, y2)
    values = corners if task == "segment" else ((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1)
    return " ".join([str(number), *(f"{value:.5f}" for value in values)]) + "\n"


def _copy(photos: Iterable[tuple[Photo, Image.Image]], names: list[str], task: str, folder: Path) -> Path:
    """ultralytics writes into a data set's folder, and it chooses by `val`, so it sees neither."""
    for kind in ("images", "labels"):
        (folder / kind).mkdir()
    for at, (photo, image) in enumerate(photos):
        image.thumbnail((_PIXELS, _PIXELS))
        image.save(folder / "images" / f"{at}.jpg", quality=95)
        rows = (_row(names.index(label.name), label.box, task) for label in photo.labels if label.box)
        (folder / "labels" / f"{at}.txt").write_text("".join(rows))
    (folder / "val.txt").write_text("./images/0.jpg\n")
    config = {"path": str(folder), "train": "images", "val": "val.txt", "names": names}
    (folder / "data.yaml").write_text(yaml.safe_dump(config))
    return folder / "data.yaml"


def _supply_fonts() -> None:
    """Or it downloads one, even when offline and drawing nothing."""
    from matplotlib.font_manager import findfont
    from ultralytics.utils import USER_CONFIG_DIR

    for name in ("Arial.ttf", "Arial.Unicode.ttf"):
        shutil.copyfile(findfont("DejaVu Sans"), USER_CONFIG_DIR / name)


class Tuner:
    def __init__(self, weights: Path, minutes: float, threads: int, say: Callable[[str], None]) -> None:
        self._weights, self._minutes, self._threads, self._say = weights, minutes, threads, say
        if weights.suffix != ".pt":
            raise SetupError(f"--from needs PyTorch weights, a .pt file; {weights.name} is not one.")
        self._task = load_weights(weights).task

    def tune(self, photos: Iterable[tuple[Photo, Image.Image]], names: list[str], device: str) -> bytes:
        _supply_fonts()
        with TemporaryDirectory(prefix="dietbot-") as scratch:
            config = _copy(photos, names, self._task, Path(scratch))
            try:
                return self._train(config, device)
            except RuntimeError as error:
                if device == "cpu" or not is_out_of_memory(error):
                    raise
            self._say("The GPU ran out of memory, so the detector is trained on the CPU.")
            return self._train(config, "cpu")

    def _train(self, config: Path, device: str) -> bytes:
        import torch

        model, start = load_weights(self._weights), time.monotonic()

        def after_epoch(trainer: Any) -> None:
            minutes = (time.monotonic() - start) / 60
            self._say(f"Detector: pass {trainer.epoch + 1}, {minutes:.1f} of {self._minutes:g} minutes")
            trainer.stop |= trainer.epoch + 1 >= _MOST_EPOCHS

        model.add_callback("on_train_start", lambda _: torch.set_num_threads(self._threads))
        model.add_callback("on_train_epoch_end", after_epoch)
        model.train(
            data=str(config),
            project=str(config.parent),
            device=device,
            time=self._minutes / 60,
            imgsz=_PIXELS,
            batch=_BATCH,
            nbs=_BATCH,
            freeze=_FROZEN_LAYERS,
            warmup_epochs=0,
            mosaic=0,
            workers=0,
            amp=False,  # its check downloads other weights
            val=False,
            plots=False,
        )
        return Path(model.trainer.last).read_bytes()
