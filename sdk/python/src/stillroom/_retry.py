import logging
import random
from collections.abc import Callable
from time import sleep
from typing import TypeVar

from .errors import NetworkError, StillroomError

FIRST_DELAY = 0.4
LONGEST_BACKOFF = 8.0
# An hourly limit can ask for most of an hour. The caller should decide about that.
LONGEST_RETRY_AFTER = 60.0
# A sleeping index needs tens of seconds, which is more than an ordinary fault deserves.
WARMING_RETRIES = 12

Result = TypeVar("Result")

log = logging.getLogger("stillroom")


def _retries_allowed(error: StillroomError, repeatable: bool, max_retries: int) -> int:
    if max_retries == 0 or (error.retry_after or 0) > LONGEST_RETRY_AFTER:
        return 0
    if error.code == "SEARCH_WARMING":
        return max(max_retries, WARMING_RETRIES)

    refused_outright = error.status == 429
    outcome_unknown = isinstance(error, NetworkError) or (error.status or 0) >= 500
    return max_retries if refused_outright or (outcome_unknown and repeatable) else 0


def with_retries(send: Callable[[], Result], *, repeatable: bool, max_retries: int) -> Result:
    """Work that is not `repeatable` is sent again only if the server said that it did nothing."""
    attempt, backoff = 1, FIRST_DELAY
    while True:
        try:
            return send()
        except StillroomError as error:
            if attempt > _retries_allowed(error, repeatable, max_retries):
                raise
            if error.retry_after is None:
                delay = random.uniform(backoff / 2, backoff)
            else:
                delay = error.retry_after + random.uniform(0, FIRST_DELAY)
            log.info("Retry %d in %.1f s, after %s", attempt, delay, error.code)
        sleep(delay)
        attempt, backoff = attempt + 1, min(backoff * 2, LONGEST_BACKOFF)
