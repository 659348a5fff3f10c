"""Serves moto on a loopback port, one DynamoDB call at a time: its writes are not atomic."""

import copy
import logging
import sys
import threading

from moto.dynamodb.models import DynamoDBBackend
from moto.dynamodb.models.table import Table
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import run_simple

moto = DomainDispatcherApplication(create_backend_app)
lock = threading.Lock()
transact_write_items = DynamoDBBackend.transact_write_items


def app(environ, start_response):
    if not environ.get("HTTP_X_AMZ_TARGET", "").startswith("DynamoDB"):
        return moto(environ, start_response)
    with lock:
        return list(moto(environ, start_response))


def snapshot(table, _memo):
    """moto copies the whole table for each item of a transaction, in case it must roll back.

    Only counter rows are ever changed in place, so the copy can share everything else.
    """
    clone = object.__new__(Table)
    clone.__dict__.update(table.__dict__, items=copy.copy(table.items))
    for pk, rows in table.items.items():
        clone.items[pk] = {
            sk: row if "data" in row.attrs else copy.deepcopy(row) for sk, row in rows.items()
        }
    return clone


def transact_without_trace(backend, *arguments, **named):
    """Left in the stream, a cancelled transaction's records would be read as if they were real."""
    streams = [table.stream_shard.items for table in backend.tables.values() if table.stream_shard]
    lengths = [len(records) for records in streams]
    try:
        return transact_write_items(backend, *arguments, **named)
    except Exception:
        for records, length in zip(streams, lengths, strict=True):
            del records[length:]
        raise


def all_items(table):
    """Every query sorts the whole table, which is far quicker by the keys' own strings."""
    rows = (row for partition in table.items.values() for row in partition.values())
    return sorted(rows, key=lambda row: (row.hash_key.value, row.range_key.value))


Table.__deepcopy__ = snapshot
Table.all_items = all_items
DynamoDBBackend.transact_write_items = transact_without_trace
logging.getLogger("werkzeug").setLevel(logging.ERROR)
run_simple("127.0.0.1", int(sys.argv[1]), app, threaded=True)
