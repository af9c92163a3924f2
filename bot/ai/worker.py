"""Sets up a search process."""

import os
import signal
import threading
from multiprocessing.connection import Connection, wait


def prepare_worker(from_bot: Connection) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_when_closed, args=[from_bot], daemon=True).start()


def _exit_when_closed(from_bot: Connection) -> None:
    """Nothing is ever sent. The pipe closes when the bot stops, and also when it is killed."""
    wait([from_bot])
    os._exit(0)
