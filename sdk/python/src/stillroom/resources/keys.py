from typing_extensions import Unpack

from .. import types
from .._generated import endpoints
from .._transport import Resource


class Keys(Resource):
    def create(self, **params: Unpack[types.CreateApiKeyParams]) -> types.NewApiKey:
        """The answer holds the whole key, which is never shown again."""
        return self._transport.call(endpoints.CREATE_API_KEY, body=params)

    def list(self, **params: Unpack[types.ListApiKeysParams]) -> types.ListApiKeysResponse:
        return self._transport.call(endpoints.LIST_API_KEYS, query=params)

    def revoke(self, id: str, **params: Unpack[types.RevokeApiKeyParams]) -> types.RevokedApiKey:
        return self._transport.call(endpoints.REVOKE_API_KEY, id, body=params)
