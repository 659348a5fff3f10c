import math
from collections.abc import Callable
from time import monotonic, sleep
from typing import TypeVar

from .errors import WaitTimeoutError, error_class
from .types import Failure

FIRST_POLL = 0.15
SLOWEST_POLL = 2.0
IMAGE_TIMEOUT = 300.0

State = TypeVar("State")


def poll(
    ask: Callable[[], State],
    reached: Callable[[State], bool],
    timeout: float | None,
    subject: str = "image",
    on_progress: Callable[[State], object] | None = None,
) -> State:
    """Asks again, ever less often, until the answer is the one awaited."""
    deadline = math.inf if timeout is None else monotonic() + timeout
    delay = FIRST_POLL
    while True:
        state = ask()
        if on_progress:
            on_progress(state)
        if reached(state):
            return state
        remaining = deadline - monotonic()
        if remaining <= 0:
            raise WaitTimeoutError(f"The {subject} is still being processed", code="WAIT_TIMEOUT")
        sleep(min(delay, remaining))
        delay = min(delay * 1.5, SLOWEST_POLL)


def raise_if_refused(failure: Failure | None) -> None:
    if failure:
        raise error_class(failure["code"])(failure["message"], code=failure["code"])
