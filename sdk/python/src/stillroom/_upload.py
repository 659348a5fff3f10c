from collections.abc import Mapping
from typing import IO

from typing_extensions import TypedDict

from ._encoding import without_none
from ._endpoint import Endpoint
from ._files import FileInput, open_file
from ._response import network_errors, storage_error
from ._transport import Transport
from .types import UploadTicket


class Upload(TypedDict):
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
) -> Upload:
    """Announces a file, then sends its bytes straight to storage."""
    with open_file(file) as opened:
        facts = {"filename": opened.name(filename), "size": opened.size, "sha256": opened.sha256()}
        ticket = transport.call(announcement, *path, body={**without_none(fields), **facts})
        send_form(transport, ticket, opened.content)
    return {"id": ticket["id"]}
