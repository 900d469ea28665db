"""Processes that share some work, and can be ended at any moment.

Each has a pipe of its own and shares no lock, so none can hang the others by dying. The pools of
the standard library do not promise that.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Generic, TypeVar

from .process import STOP_SIGNALS

Task = TypeVar("Task")
Result = TypeVar("Result")


class WorkerLost(Exception):
    """A worker ended before its work did."""


@contextmanager
def _signals_held() -> Iterator[None]:
    """A worker inherits the hold, and so cannot be interrupted before it is ready."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _serve(work: Callable[[Task], Result], pipe: Connection) -> None:
    for sign in STOP_SIGNALS:  # a terminal signals all of us, and the parent ends the workers
        signal.signal(sign, signal.SIG_DFL if sign == signal.SIGTERM else signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    Thread(target=_end_with_parent, daemon=True).start()  # which may be killed outright
    with suppress(EOFError, OSError, MemoryError):  # the parent, if there is one, reports the loss
        while True:
            pipe.send(work(pipe.recv()))


@contextmanager
def _in_touch() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerLost from None


class Workers(Generic[Task, Result]):
    def __init__(self, work: Callable[[Task], Result]) -> None:
        self._work = work
        self._processes: dict[Connection, Process] = {}

    def start(self, number: int) -> None:
        """Start so many, or as many as the system allows."""
        sys.stdout.flush()  # or a forked worker would print it again
        with _signals_held(), suppress(OSError):
            for _ in range(number):
                ours, theirs = Pipe()
                with theirs:
                    process = Process(target=_serve, args=(self._work, theirs), daemon=True)
                    process.start()
                self._processes[ours] = process

    def close(self) -> None:
        for process in self._processes.values():
            process.kill()  # it holds nothing that needs tidying
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()

    def results(self, tasks: Iterator[Task]) -> Iterator[Result]:
        """Yield each task's result, in order. Raises WorkerLost."""
        if not self._processes:
            yield from map(self._work, tasks)
            return
        idle = list(self._processes)
        busy: dict[Connection, int] = {}
        done: dict[int, Result] = {}
        given = yielded = 0
        most_ahead = 2 * len(idle)  # so that one slow task does not let results pile up
        while True:
            while idle and given - yielded < most_ahead and (task := next(tasks, None)) is not None:
                pipe = idle.pop()
                with _in_touch():
                    pipe.send(task)
                busy[pipe], given = given, given + 1
            if yielded in done:
                yield done.pop(yielded)
                yielded += 1
            elif not busy:
                return
            else:
                ready = wait(list(busy))
                for pipe in [pipe for pipe in busy if pipe in ready]:
                    with _in_touch():
                        done[busy.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
