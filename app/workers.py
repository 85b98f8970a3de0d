"""Worker processes on this machine."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process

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


def _follow_the_parent() -> None:
    """The parent answers Ctrl-C. If it is killed outright, nothing else would end this process."""
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork inherits the handler above


def _exit_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def processes(jobs: int) -> Iterator[Executor]:
    is_main = threading.current_thread() is threading.main_thread()
    context = get_context(None if is_main else "spawn")  # a fork of a server would inherit its locks and sockets
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(jobs, context, initializer=_follow_the_parent)
    try:
        yield pool
    except BaseException:  # Ctrl-C should not have to wait for a long game
        for process in pool._processes.values():
            process.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
