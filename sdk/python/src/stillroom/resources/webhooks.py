from collections.abc import Iterator

from typing_extensions import Unpack

from .. import types
from .._generated import endpoints
from .._pages import every_item
from .._transport import Resource


class Webhooks(Resource):
    def create(self, **params: Unpack[types.CreateWebhookParams]) -> types.NewWebhook:
        """The answer holds the signing secret, which is never shown again."""
        return self._transport.call(endpoints.CREATE_WEBHOOK, body=params)

    def list(self) -> types.ListWebhooksResponse:
        return self._transport.call(endpoints.LIST_WEBHOOKS)

    def update(self, id: str, **params: Unpack[types.UpdateWebhookParams]) -> types.Webhook:
        return self._transport.call(endpoints.UPDATE_WEBHOOK, id, body=params)

    def delete(self, id: str) -> types.DeleteWebhookResponse:
        return self._transport.call(endpoints.DELETE_WEBHOOK, id)

    def test(self, id: str) -> types.Delivery:
        """Sends it a test event."""
        return self._transport.call(endpoints.TEST_WEBHOOK, id)

    def deliveries(
        self, id: str, **params: Unpack[types.ListDeliveriesParams]
    ) -> types.ListDeliveriesResponse:
        return self._transport.call(endpoints.LIST_DELIVERIES, id, query=params)

    def all_deliveries(
        self, id: str, **params: Unpack[types.ListDeliveriesParams]
    ) -> Iterator[types.Delivery]:
        return every_item(
            self._transport,
            endpoints.LIST_DELIVERIES,
            id,
            query=params,
            items=lambda page: page["deliveries"],
        )

    def retry(self, id: str, delivery_id: str) -> types.Delivery:
        return self._transport.call(endpoints.RETRY_DELIVERY, id, delivery_id)
