import codecs

from typing_extensions import TypedDict

from ._files import FileInput, open_file
from ._generated.constants import MAX_SIDECAR_BYTES
from .errors import InvalidFileError


class Unsent(TypedDict, total=False):
    sidecar_error: str
    """Why the sidecar could not be read. The image was sent without it."""


def read_sidecar(sidecar: FileInput) -> str:
    """Takes an XMP sidecar as a file, or as its text."""
    if isinstance(sidecar, str) and sidecar.lstrip("\ufeff \t\r\n")[:1] in ("<", ""):
        sidecar = sidecar.encode()
    with open_file(sidecar, MAX_SIDECAR_BYTES) as opened:
        opened.content.seek(0)
        content = opened.content.read()
    marked = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if marked else "utf-8-sig", "replace")


def sidecar_to_send(sidecar: FileInput | None) -> tuple[str | None, Unsent]:
    """One that is too large is left behind, so that its image still goes."""
    try:
        return None if sidecar is None else read_sidecar(sidecar), {}
    except InvalidFileError:
        limit = MAX_SIDECAR_BYTES // 1024**2
        return None, {"sidecar_error": f"The sidecar is larger than {limit} MB."}
