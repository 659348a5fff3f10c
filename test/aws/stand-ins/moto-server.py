"""Serves moto on a loopback port, one DynamoDB call at a time: its writes are not atomic."""

import copy
import logging
import sys
import threading

from moto.dynamodb.models.table import Table
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import run_simple

moto = DomainDispatcherApplication(create_backend_app)
lock = threading.Lock()


def app(environ, start_response):
    if not environ.get("HTTP_X_AMZ_TARGET", "").startswith("DynamoDB"):
        return moto(environ, start_response)
    with lock:
        return list(moto(environ, start_response))


def snapshot(table, memo):
    """moto copies the whole table for each item of a transaction, in case it must roll back.

    Only counter rows are ever changed in place, so the copy can share everything else.
    """
    records = table.stream_shard.items if table.stream_shard else []
    rows = [item for item in table.all_items() if "data" in item.attrs]
    memo.update((id(shared), shared) for shared in [*records, *rows])
    clone = memo[id(table)] = object.__new__(Table)
    clone.__dict__.update(copy.deepcopy(table.__dict__, memo))
    return clone


Table.__deepcopy__ = snapshot
logging.getLogger("werkzeug").setLevel(logging.ERROR)
run_simple("127.0.0.1", int(sys.argv[1]), app, threaded=True)
