from collections.abc import Iterator

from typing_extensions import Unpack

from .. import types
from .._generated import endpoints
from .._pages import every_item
from .._transport import Resource


class Activity(Resource):
    def list(self, **params: Unpack[types.ListActivityParams]) -> types.ListActivityResponse:
        """One page of who changed what, newest first."""
        return self._transport.call(endpoints.LIST_ACTIVITY, query=params)

    def list_all(self, **params: Unpack[types.ListActivityParams]) -> Iterator[types.ActivityEntry]:
        return every_item(
            self._transport,
            endpoints.LIST_ACTIVITY,
            query=params,
            items=lambda page: page["entries"],
        )
