"""The models that read meal photos."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from bot.settings.base import Section, WebAddress

ENVIRONMENT = {
    "DIETBOT_VISION": "vision.enabled",
    "YOLO_MODEL": "vision.detector",
    "YOLO_DEVICE": "vision.device",
    "YOLO_IMAGE_SIZE": "vision.detector_pixels",
    "YOLO_WEIGHTS_URL": "vision.weights_url",
    "VISION_NAMER": "vision.namer",
    "VISION_THREADS": "vision.threads",
    "VISION_QUEUE": "vision.queue",
}


def _device(name: str) -> str:
    name = name.strip().lower()
    if not re.fullmatch(r"auto|cpu|mps|cuda|(cuda:)?\d+", name):
        raise ValueError("must be auto, cpu, mps, cuda or the number of a GPU")
    return f"cuda:{name}" if name.isdecimal() else "cuda:0" if name == "cuda" else name


class VisionSettings(Section):
    enabled: bool = True
    detector: str | None = None
    device: Annotated[str, Field(coerce_numbers_to_str=True), AfterValidator(_device)] = "auto"
    detector_pixels: int = Field(default=384, ge=64, le=1280, multiple_of=32)
    weights_url: WebAddress = "https://github.com/ultralytics/assets/releases/download/v8.4.0"
    namer: str | None = None
    threads: int | None = Field(default=None, ge=1, le=256)
    queue: int = Field(default=32, ge=1, le=1000)
