from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from ._endpoint import Endpoint
from ._transport import Transport

Page = TypeVar("Page", bound=Mapping[str, object])
Item = TypeVar("Item")


def every_item(
    transport: Transport,
    endpoint: Endpoint[Page],
    *path: str,
    query: Mapping[str, object],
    items: Callable[[Page], list[Item]],
) -> Iterator[Item]:
    """Follows `next_cursor` to the end of a list."""
    while True:
        page = transport.call(endpoint, *path, query=query)
        yield from items(page)
        if not page["next_cursor"]:
            return
        query = {**query, "cursor": page["next_cursor"], "offset": None}
