"""The Python client of Stillroom."""

from . import types
from ._client import Stillroom
from ._files import FileInput
from ._image_url import image_url
from ._upload import Upload
from ._verify_webhook import verify_webhook
from .errors import (
    AuthenticationError,
    ConflictError,
    DuplicateImageError,
    InvalidFileError,
    InvalidRequestError,
    LinkEndedError,
    NetworkError,
    NotFoundError,
    PermissionDeniedError,
    RateLimitError,
    ServerError,
    StaleEditError,
    StillroomError,
    StorageError,
    WaitTimeoutError,
    WebhookVerificationError,
)

__all__ = [
    "AuthenticationError",
    "ConflictError",
    "DuplicateImageError",
    "FileInput",
    "InvalidFileError",
    "InvalidRequestError",
    "LinkEndedError",
    "NetworkError",
    "NotFoundError",
    "PermissionDeniedError",
    "RateLimitError",
    "ServerError",
    "StaleEditError",
    "Stillroom",
    "StillroomError",
    "StorageError",
    "Upload",
    "WaitTimeoutError",
    "WebhookVerificationError",
    "image_url",
    "types",
    "verify_webhook",
]
