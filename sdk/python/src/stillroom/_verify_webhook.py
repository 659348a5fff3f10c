"""https://www.standardwebhooks.com"""

import base64
import hmac
import json
import re
from collections.abc import Iterable
from time import time
from typing import Protocol

from .errors import WebhookVerificationError
from .types import WebhookEvent


class Headers(Protocol):
    """A dict, or the headers of any web framework."""

    def items(self) -> Iterable[tuple[str, str]]: ...


def _refusal(message: str) -> WebhookVerificationError:
    return WebhookVerificationError(message, code="INVALID_SIGNATURE")


def _header(headers: Headers, name: str) -> str:
    value = next((value for key, value in headers.items() if key.lower() == name), None)
    if not value:
        raise _refusal(f"The request has no {name} header")
    return value


def _key_of(secret: str) -> bytes:
    try:
        key = base64.b64decode(secret.strip().removeprefix("whsec_"), validate=True)
    except ValueError:
        key = b""
    if not key:
        raise ValueError("The secret must be the whsec_… value that the webhook was created with")
    return key


def _bytes_of(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def verify_webhook(
    body: bytes | str, headers: Headers, secret: str, *, tolerance: float = 300
) -> WebhookEvent:
    """Gives the event in a webhook's request, or raises WebhookVerificationError.

    Args:
        body: Exactly as it arrived, not parsed.
        tolerance: How many seconds its timestamp may be from now, either way.
    """
    if not isinstance(body, bytes | bytearray | str):
        raise TypeError(f"The body must be the request's raw bytes, not {type(body).__name__}")
    key = _key_of(secret)
    event_id = _header(headers, "webhook-id")
    timestamp = _header(headers, "webhook-timestamp")
    signatures = _header(headers, "webhook-signature").split()

    if not re.fullmatch(r"[0-9]{1,15}", timestamp):
        raise _refusal("The webhook-timestamp header is not a number of seconds")
    if abs(time() - int(timestamp)) > tolerance:
        raise _refusal(f"The request's timestamp is more than {tolerance:g} seconds from now")

    content = _bytes_of(body) if isinstance(body, str) else body
    digest = hmac.digest(key, _bytes_of(f"{event_id}.{timestamp}.") + content, "sha256")
    expected = b"v1," + base64.b64encode(digest)
    if not any(hmac.compare_digest(expected, _bytes_of(given)) for given in signatures):
        raise _refusal("No signature matches this body and secret")
    event: WebhookEvent = json.loads(content)
    return event
