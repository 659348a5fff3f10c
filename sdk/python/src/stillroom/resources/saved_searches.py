from typing_extensions import Unpack

from .. import types
from .._generated import endpoints
from .._transport import Resource


class SavedSearches(Resource):
    """To run one, give its `q` and `filters` to `images.search`, or without a `q` to `list`."""

    def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[types.CreateSavedSearchParams]
    ) -> types.SavedSearch:
        return self._transport.call(
            endpoints.CREATE_SAVED_SEARCH, body=params, idempotency_key=idempotency_key
        )

    def list(self) -> types.ListSavedSearchesResponse:
        """The caller's own, and the shared ones."""
        return self._transport.call(endpoints.LIST_SAVED_SEARCHES)

    def get(self, id: str) -> types.SavedSearch:
        return self._transport.call(endpoints.GET_SAVED_SEARCH, id)

    def update(self, id: str, **params: Unpack[types.UpdateSavedSearchParams]) -> types.SavedSearch:
        return self._transport.call(endpoints.UPDATE_SAVED_SEARCH, id, body=params)

    def delete(self, id: str) -> types.DeleteSavedSearchResponse:
        return self._transport.call(endpoints.DELETE_SAVED_SEARCH, id)
