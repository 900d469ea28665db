"""The program as a process: signals, lost workers and closed descriptors."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from helpers import EXAMPLES, data_of, random_game

PROGRAM = [sys.executable, "-m", "carcassonne_rules"]
ROAD = EXAMPLES / "road.yaml"
PATIENCE = 120  # seconds; only a failing test waits so long
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
# Workers start at once, and are the program's own children on every Python.
WITH_WORKERS = """
import multiprocessing
from carcassonne_rules.cli import batch, main
multiprocessing.set_start_method("fork")
batch.WORTH_A_POOL = -1
main()
"""


def living_in(group):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                found.append(int(stat.parent.name))
    return found


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def scoring(*flags):
    """Yield a run that has two workers and waits for more input, so it cannot finish early."""
    command = [sys.executable, "-c", WITH_WORKERS, "score", "-", "--jobs", "2", *flags]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def hear_signals():  # the tests may have been started with some ignored
        for sign in signal.SIGINT, signal.SIGHUP:
            signal.signal(sign, signal.SIG_DFL)

    with subprocess.Popen(
        command, start_new_session=True, preexec_fn=hear_signals, **pipes
    ) as process:
        try:
            process.stdin.write(records(40))
            process.stdin.flush()
            eventually(lambda: len(living_in(process.pid)) == 3)
            yield process
            eventually(lambda: not living_in(process.pid))
        finally:
            if living_in(process.pid):
                os.killpg(process.pid, signal.SIGKILL)


def records(number):
    return f"{json.dumps(data_of(random_game(1, turns=3)))}\n".encode() * number


@pytest.mark.parametrize("gap", [0, 0.01, 0.1])
def test_ctrl_c_again_and_again_leaves_nothing_behind(tmp_path, gap):
    with scoring("--csv", tmp_path / "out.csv") as process:
        for _ in range(3):
            os.killpg(process.pid, signal.SIGINT)  # not yet waited for, so the id is still ours
            time.sleep(gap)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_request_to_stop_leaves_nothing_behind(tmp_path, name):
    with scoring("--csv", tmp_path / "out.csv") as process:
        process.send_signal(signal.Signals[name])
        assert (process.wait(PATIENCE), process.stderr.read()) == (-signal.Signals[name], b"")
    assert not list(tmp_path.iterdir())


def test_workers_do_not_outlive_a_program_that_is_killed():
    with scoring() as process:
        process.kill()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_killed_worker_is_reported_and_no_csv_is_kept(tmp_path, flags):
    with scoring("--csv", tmp_path / "out.csv", *flags) as process:
        os.kill(max(set(living_in(process.pid)) - {process.pid}), signal.SIGKILL)
        eventually(lambda: len(living_in(process.pid)) < 3)
        out, err = process.communicate(records(200), PATIENCE)
    assert (process.returncode, list(tmp_path.iterdir())) == (2, [])
    if flags:
        assert json.loads(out)["results"][-1]["findings"][0]["code"] == "cannot-open"
    else:
        assert (err.count(b"\n"), b"--jobs 1" in err) == (1, True)


def with_closed(descriptor, *arguments):
    command = ["sh", "-c", f'exec "$@" {descriptor}>&-', "sh", *PROGRAM, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("arguments", [("score", "-"), ("show", "-"), ("tiles", "--tileset", "-")])
def test_a_closed_input_is_one_line(arguments):
    said = "<stdin>: Standard input is closed. Name a file, or pipe one in.\n"
    assert with_closed(0, *arguments) == (2, "", said)


@pytest.mark.parametrize("arguments", [("score", ROAD), ("tiles",), ("new",), ("--help",)])
def test_a_closed_output_is_one_line(arguments):
    said = "Standard output is closed. Send it to a terminal, a file or a pipe.\n"
    assert with_closed(1, *arguments) == (2, "", said)


def test_a_closed_descriptor_that_is_not_needed_does_no_harm(tmp_path):
    assert with_closed(0, "validate", ROAD)[0] == 0
    assert with_closed(1, "new", "-o", tmp_path / "new.yaml") == (0, "", "")
    assert with_closed(2, "score", ROAD, ROAD)[0] == 0
    assert with_closed(2, "show", tmp_path / "missing.yaml") == (2, "", "")
