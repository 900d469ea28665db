import json
import os
import shutil
import subprocess
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from serving import CHROMIUM, QUIET

from carcassonne_rules.cli import run

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def codes(self):
        return [finding["code"] for finding in self.json["findings"]]


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "COLUMNS", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capsys):
    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return call


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("no chromium or google-chrome on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A built site, which tests must leave as it is. PYODIDE may name Pyodide's folder."""
    folder, named = tmp_path_factory.mktemp("site"), os.environ.get("PYODIDE")
    command = [sys.executable, "-m", "carcassonne_rules", "site", folder, "--json"]
    done = subprocess.run(command + (["--pyodide", named] if named else []), capture_output=True)
    assert done.stdout, done.stderr.decode()
    built, lacking = json.loads(done.stdout), pytest.fail if os.environ.get("CI") else pytest.skip
    if not built["valid"]:
        message = built["findings"][0]["message"]
        assert "Pyodide" in message, message
        lacking(message)
    if built["unprepared"]:
        assert not shutil.which("node"), built["unprepared"]
        lacking("no Node.js on PATH")
    return folder


@pytest.fixture
def saved(tmp_path):
    def save(content, name="table.yaml"):
        path = tmp_path / name
        content = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
