"""What can be checked of the image, the compose files and the workflow without a Docker engine."""

import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from bot.settings import load_settings
from tests.standins.postgres import free_port
from tests.standins.process import until_ready

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[1]


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH; .ci/run installs it")


def composed(folder, *overrides, env=""):
    for file in ROOT.glob("compose*.yml"):
        shutil.copy(file, folder)
    if env:
        (folder / ".env").write_text(env)
    files = [f"--file=compose{name}.yml" for name in ("", *(f".{name}" for name in overrides))]
    command = [tool("docker-compose"), *files, "config", "--format=json"]
    done = subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True)
    return json.loads(done.stdout)["services"] if done.returncode == 0 else done.stderr


def test_compose_needs_no_settings_and_no_gpu(tmp_path):
    [service] = composed(tmp_path).values()
    assert "deploy" not in service and service["ports"][0]["host_ip"] == "127.0.0.1"
    assert str(load_settings(service["environment"], tmp_path).home) == service["volumes"][0]["target"]
    assert "set POSTGRES_PASSWORD" in composed(tmp_path, "postgres")


def test_every_override_at_once(tmp_path):
    env = "POSTGRES_PASSWORD=p@ss/word\nPORT=9000\nDISCORD_TOKEN=abc\n"
    services = composed(tmp_path, "gpu", "postgres", "ollama", "ollama-gpu", env=env)
    bot = services["dietbot"]
    settings = load_settings(bot["environment"], tmp_path)
    assert settings.database_url and settings.model.api_url and settings.discord.token
    assert (bot["ports"][0]["published"], bot["ports"][0]["target"]) == ("9000", settings.web.port)
    assert "vision" in bot["build"]["args"]["EXTRAS"]
    for name in ("dietbot", "ollama"):
        assert services[name]["deploy"]["resources"]["reservations"]["devices"][0]["driver"] == "nvidia"


def test_the_workflow():
    subprocess.run([tool("actionlint"), *ROOT.glob(".github/workflows/*.yml")], cwd=ROOT, check=True)


def steps(stage, name):
    return re.findall(rf"^{name} +(.+)", stage.replace("\\\n", ""), re.M)


async def test_the_images_install_steps_give_a_service_that_passes_its_health_check(tmp_path):
    text = (ROOT / "Dockerfile").read_text()
    text = text.replace("/opt/dietbot", f"{tmp_path}/opt").replace("/data", f"{tmp_path}/data")
    _, build, final = re.split(r"^FROM .*", text, flags=re.M)
    admitted = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M)
    source = tmp_path / "src"
    source.mkdir()
    for name in (name for step in steps(build, "COPY") for name in step.split()[:-1]):
        assert name in admitted
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    path = f"{Path(sys.executable).resolve().parent}:{os.environ['PATH']}"
    environment = os.environ | dict(step.split("=") for step in steps(build, "ARG")) | {"PATH": path}
    for step in steps(build, "RUN"):
        subprocess.run(step, shell=True, cwd=source, env=environment, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(source)

    assert int(steps(final, "USER")[0]) > 0
    port = free_port()
    environment = dict(
        pair.split("=") for pair in shlex.split(steps(final, "ENV")[0].replace("${PATH}", os.defpath))
    )
    environment |= {"HOST": "127.0.0.1", "PORT": str(port), "DIETBOT_OFFLINE": "1"}
    check = json.loads(steps(final, "HEALTHCHECK")[0].partition(" CMD ")[2])
    command = json.loads(steps(final, "ENTRYPOINT")[0]) + json.loads(steps(final, "CMD")[0])
    assert subprocess.run(check, env=environment, capture_output=True).returncode == 1
    process = await asyncio.create_subprocess_exec(*command, env=environment, cwd=tmp_path)
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
            await until_ready(http, process)
            assert (await http.get("/")).status == 200
            found = await (await http.get("/api/rag/search?query=salt&region=who")).json()
            assert found["hits"][0]["document"] == "who_sodium_2012"
        assert subprocess.run(check, env=environment).returncode == 0
    finally:
        process.terminate()
    assert await process.wait() == 0
    assert (tmp_path / "data/dietbot.db").is_file()
