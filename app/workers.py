"""A pool of worker processes that stop at once on Ctrl-C, and never outlive their parent."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait

_MOST_ON_WINDOWS = 61  # beyond which Python refuses to start a pool there


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def stopping_like_ctrl_c() -> Iterator[None]:
    """`timeout` and job schedulers stop a program with SIGTERM."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _follow_the_parent(stop: Connection) -> None:
    """The parent answers Ctrl-C. A worker ends when the parent says `stop`, or is killed outright."""
    threading.Thread(target=_exit_with_the_parent, args=[stop], daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork inherits the handler above


def _exit_with_the_parent(stop: Connection) -> None:
    if parent := parent_process():
        wait([parent.sentinel, stop])
        os._exit(1)


@contextmanager
def processes(jobs: int) -> Iterator[Executor]:
    is_main = threading.current_thread() is threading.main_thread()
    context = get_context(None if is_main else "spawn")  # a fork of a server would inherit its locks and sockets
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    stop, stopper = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _follow_the_parent, (stop,))
    try:
        yield pool
    except BaseException:  # Ctrl-C should not have to wait for a long game
        stopper.send(None)  # no worker reads it, so every one sees it
        raise
    finally:
        pool.shutdown(cancel_futures=True)
