from collections.abc import Mapping
from typing import IO

from ._encoding import without_none
from ._endpoint import Endpoint
from ._files import FileInput, open_image
from ._response import network_errors, storage_error
from ._sidecar import Unsent, sidecar_to_send
from ._transport import Transport
from .types import UploadTicket


class Upload(Unsent):
    """Storage has the bytes. The server checks them afterwards."""

    id: str


def send_form(transport: Transport, ticket: UploadTicket, content: IO[bytes]) -> None:
    url = transport.url.join(ticket["upload"]["url"])

    def send() -> None:
        with network_errors(url):
            # Storage ignores whatever follows the file; httpx puts `data` first.
            response = transport.http.post(
                url,
                data=ticket["upload"]["fields"],
                files={"file": ("upload", content)},
                timeout=transport.timeout,
                follow_redirects=False,
            )
        if not response.is_success:
            raise storage_error(response, "Upload")

    transport.retrying(send, repeatable=True)


def upload(
    transport: Transport,
    announcement: Endpoint[UploadTicket],
    *path: str,
    file: FileInput,
    filename: str | None,
    fields: Mapping[str, object],
    sidecar: FileInput | None = None,
) -> Upload:
    """Announces a file, then sends its bytes straight to storage."""
    text, unsent = sidecar_to_send(sidecar)
    with open_image(file, filename) as opened:
        facts = {"filename": opened.name(filename), "size": opened.size, "sha256": opened.sha256()}
        body = {**without_none({**fields, "sidecar": text}), **facts}
        ticket = transport.call(announcement, *path, body=body)
        send_form(transport, ticket, opened.content)
    if "sidecar_error" in ticket:
        unsent["sidecar_error"] = ticket["sidecar_error"]
    return {"id": ticket["id"], **unsent}
