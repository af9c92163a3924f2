"""`mirrorfence run` with its rate limiter wide open, to show what the bot itself can do."""

import math
import sys

from tests.support.loopback.launch import run

if __name__ == "__main__":
    from cogs.transport import rate_limits

    rate_limits.REQUESTS = math.inf
    sys.exit(run())
