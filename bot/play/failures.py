"""What a member is told when the fault is not theirs."""

import logging
import secrets

from bot.matches.refusals import Denied
from bot.store.errors import StorageError
from bot.text.language import later

log = logging.getLogger(__name__)


def apology(error: Exception, subject: str) -> Denied:
    """Logs the error, under the reference that the member is given."""
    if isinstance(error, StorageError):
        log.error("%s: the database failed: %s", subject, error)
        return Denied(
            later(
                "I couldn't save that, so nothing has changed. Something is wrong with the bot's "
                "disk or database: tell whoever runs it. The clocks are stopped meanwhile."
            )
        )
    reference = secrets.token_hex(4)
    log.error("%s: unexpected error, reference %s", subject, reference, exc_info=error)
    return Denied(
        later(
            "Sorry, something went wrong on my side. Your games are safe. If it happens again, "
            "give whoever runs this bot the reference `{reference}`."
        ),
        reference=reference,
    )
