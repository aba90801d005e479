"""The choice of a device and the retreat from it, with stand-ins for torch and the models."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.errors import SetupError
from bot.vision import detector, reader
from bot.vision.runtime import choose_device
from bot.vision.setup import Setup
from bot.vision.training import tuning


@pytest.fixture
def machine(monkeypatch):
    def machine(gpus=0, mps=False):
        freed = []
        torch = SimpleNamespace(
            cuda=SimpleNamespace(
                device_count=lambda: gpus, is_available=lambda: gpus > 0, empty_cache=lambda: freed.append(1)
            ),
            backends=SimpleNamespace(mps=SimpleNamespace(is_available=lambda: mps)),
            set_num_threads=lambda _: None,
        )
        monkeypatch.setitem(sys.modules, "torch", torch)
        return freed

    return machine


@pytest.mark.parametrize(
    ("has", "wanted", "chosen"),
    [
        ({"gpus": 2}, "auto", "cuda:0"),
        ({"gpus": 2}, "cuda:1", "cuda:1"),
        ({"gpus": 1}, "cpu", "cpu"),
        ({"mps": True}, "auto", "mps"),
        ({}, "auto", "cpu"),
    ],
)
def test_the_best_device_is_taken_unless_another_is_asked_for(machine, has, wanted, chosen):
    machine(**has)
    assert choose_device(wanted) == chosen


def test_a_device_that_is_absent_is_an_error_that_lists_those_present(machine):
    machine(gpus=1)
    with pytest.raises(SetupError, match="cuda:1, but this machine has only cuda:0, cpu"):
        choose_device("cuda:1")


@pytest.fixture
def gpu(machine, monkeypatch, tmp_path):
    """The real Reader and Detector, over weights that raise `failure` on a GPU. No picture has food."""
    gpu = SimpleNamespace(failure=None, calls=[], eyes=[], freed=machine(gpus=1))

    def predict(images, device, quantize, **_):
        gpu.calls.append((device, quantize))
        if gpu.failure and device != "cpu":
            raise RuntimeError(gpu.failure)
        return []

    monkeypatch.setattr(detector, "load_weights", lambda _: SimpleNamespace(overrides={}, predict=predict))
    for name in ("prepare", "find_namer", "fingerprint", "is_multilingual", "Namer"):
        monkeypatch.setattr(reader, name, lambda *_, **__: None)
    monkeypatch.setattr(reader, "Eye", lambda folder, device, threads: gpu.eyes.append(device))
    monkeypatch.setattr(reader, "glance", lambda eye, images: [])
    setup = Setup(None, None, None, False, Path("yolo.pt"), True, "auto", 384, 1, tmp_path)
    gpu.load = lambda: reader.Reader(setup)
    return gpu


@pytest.mark.parametrize("failure", ["CUDA out of memory. Tried to allocate", "CUBLAS_STATUS_ALLOC_FAILED"])
def test_a_gpu_works_in_half_precision_until_it_is_full_and_then_the_cpu_takes_over(gpu, failure):
    models = gpu.load()
    models.read([])
    assert set(gpu.calls) == {("cuda:0", 16)}
    gpu.failure = failure
    models.read([])
    assert (models.device, gpu.eyes, gpu.calls[-1]) == ("cpu", ["cuda:0", "cpu"], ("cpu", None))
    assert gpu.freed


def test_a_gpu_that_is_full_from_the_start_is_left_too(gpu):
    gpu.failure = "CUDA out of memory"
    assert gpu.load().device == "cpu"


def test_another_fault_is_not_taken_for_a_full_gpu(gpu):
    models, gpu.failure = gpu.load(), "illegal instruction"
    with pytest.raises(RuntimeError, match="illegal"):
        models.read([])
    assert models.device == "cuda:0"


def test_fine_tuning_moves_to_the_cpu_when_the_gpu_is_full(machine, monkeypatch, tmp_path):
    def train(device, **_):
        if device != "cpu":
            raise RuntimeError("CUDA out of memory")
        model.trainer.last.write_bytes(b"tuned")

    machine(gpus=1)
    trainer, said = SimpleNamespace(last=tmp_path / "last.pt"), []
    model = SimpleNamespace(task="detect", add_callback=lambda *_: None, train=train, trainer=trainer)
    monkeypatch.setattr(tuning, "load_weights", lambda _: model)
    monkeypatch.setattr(tuning, "_supply_fonts", lambda: None)
    assert tuning.Tuner(Path("yolo.pt"), 1, 1, said.append).tune([], ["egg"], "cuda:0") == b"tuned"
    assert "trained on the CPU" in said[0]
