"""Sets up a search process."""

import multiprocessing
import os
import signal
import threading

from bot.cores import keep_to


def prepare_worker(cores: frozenset[int]) -> None:
    keep_to(cores)  # and not to the bot's one core, which it inherits
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A bot that was killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
