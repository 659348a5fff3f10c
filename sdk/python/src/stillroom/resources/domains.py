from .. import types
from .._generated import endpoints
from .._transport import Resource


class Domains(Resource):
    def list(self) -> types.ListDomainsResponse:
        return self._transport.call(endpoints.LIST_DOMAINS)
