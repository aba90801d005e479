import asyncio
import sys

import pytest
import yaml

pytestmark = pytest.mark.slow

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# Aliases share their handlers. The rest would sign the run out, switch its routes off, or start a download.
LEFT_OUT = r"^/(auth|admin)/|/knowledge-graph/|/logout$|/route-controls/|/news/sync$"


async def test_generated_requests_get_the_answers_that_the_document_promises(serve, tmp_path):
    pytest.importorskip("schemathesis")
    plenty = 10**6
    web = await serve(
        offline=True,
        web={"login_attempts": plenty, "registrations_per_hour": plenty},
        access={"messages_per_minute": plenty},
    )
    options = {
        "checks": CHECKS,
        "header": f"Authorization: {web.admin.headers['Authorization']}",
        "exclude-path-regex": LEFT_OUT,
        "phases": "fuzzing",
        "mode": "all",
        "max-examples": 8,
        "seed": 8001,
        "generation-database": "none",
        "suppress-health-check": "all",
        "request-timeout": 60,
    }
    run = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{web.url}/openapi.yml"),
        *(f"--{name}={value}" for name, value in options.items()),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    report = (await run.communicate())[0].decode()
    print(report)
    assert run.returncode == 0
    assert await web.admin.json("GET", "/admin/announcements"), "no generated request got as far as a write"


async def test_the_document_has_the_paths_that_the_react_client_looks_for(web):
    paths = yaml.safe_load(await (await web.guest.get("/openapi.yml")).text())["paths"]
    for ending, method in (("", "delete"), ("/reindex", "post"), ("/file", "get"), ("/preview", "get")):
        assert method in paths["/admin/rag/documents/{document_id}" + ending]
