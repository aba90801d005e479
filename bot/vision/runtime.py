"""Prepare a process for the models: nothing reported home, nothing installed, and the right device."""

import gc
import os
from importlib.util import find_spec
from pathlib import Path

from bot.errors import SetupError

INSTALL_COMMAND = 'pip install ".[vision]"'
INSTALL = f"Photo analysis is not installed. In the checkout, run: {INSTALL_COMMAND}"

_PACKAGES = (
    "contourpy",
    "huggingface_hub",
    "onnx",
    "onnxruntime",
    "safetensors",
    "tokenizers",
    "torch",
    "ultralytics",
)
_MOST_THREADS = 8


def is_installed() -> bool:
    return all(find_spec(name) for name in _PACKAGES)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)


def prepare(cache: Path, threads: int) -> None:
    """Before any of the libraries is imported, since that is when they read these."""
    (config := cache / "yolo").mkdir(parents=True, exist_ok=True)
    os.environ.update(
        YOLO_OFFLINE="1",
        YOLO_AUTOINSTALL="false",
        YOLO_CONFIG_DIR=str(config),
        YOLO_VERBOSE="false",
        ULTRALYTICS_SAFE_LOAD="1",
        ORT_DISABLE_TELEMETRY="1",
        HF_HUB_DISABLE_TELEMETRY="1",
        TOKENIZERS_PARALLELISM="false",
        OMP_NUM_THREADS=str(threads),
        OMP_WAIT_POLICY="PASSIVE",  # threads that spin for each other crawl on a busy machine
    )


def choose_device(wanted: str) -> str:
    if wanted == "cpu":
        return wanted
    import torch

    present = [f"cuda:{number}" for number in range(torch.cuda.device_count() * torch.cuda.is_available())]
    present += ["mps"] * torch.backends.mps.is_available() + ["cpu"]
    if wanted not in ("auto", *present):
        raise SetupError(f"YOLO_DEVICE is {wanted}, but this machine has only {', '.join(present)}.")
    return present[0] if wanted == "auto" else wanted


def is_out_of_memory(error: Exception) -> bool:
    """CUDA has a class for it, but cuBLAS, cuDNN and MPS only say so."""
    text = str(error).lower()
    return isinstance(error, RuntimeError) and ("out of memory" in text or "alloc_failed" in text)


def free_gpu() -> None:
    import torch

    gc.collect()
    torch.cuda.empty_cache()
    if torch.backends.mps.is_available():
        torch.mps.empty_cache()
