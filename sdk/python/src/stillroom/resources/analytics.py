from typing_extensions import Unpack

from .. import types
from .._generated import endpoints
from .._transport import Resource


class Analytics(Resource):
    def stats(
        self, **params: Unpack[types.GetDashboardStatsParams]
    ) -> types.GetDashboardStatsResponse:
        """Totals against the period before, top searches and costs."""
        return self._transport.call(endpoints.GET_DASHBOARD_STATS, query=params)

    def today(self) -> types.GetAnalyticsDashboardResponse:
        return self._transport.call(endpoints.GET_ANALYTICS_DASHBOARD)

    def usage(self, **params: Unpack[types.GetAnalyticsParams]) -> types.GetAnalyticsResponse:
        """Day by day."""
        return self._transport.call(endpoints.GET_ANALYTICS, query=params)
