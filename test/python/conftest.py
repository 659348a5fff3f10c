import httpx
import pytest
from pictures import swatch
from real_host import GIVEN, URL, note_calls, note_response
from scripted_server import ScriptedServer

from stillroom import Stillroom


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name == "test_coverage.py")


@pytest.fixture(autouse=True)
def no_configuration(monkeypatch):
    monkeypatch.delenv("STILLROOM_URL", raising=False)
    monkeypatch.delenv("STILLROOM_API_KEY", raising=False)


@pytest.fixture(scope="session")
def http():
    with httpx.Client(event_hooks={"response": [note_response]}) as http:
        yield http


@pytest.fixture
def key():
    return GIVEN["keys"].pop()


@pytest.fixture
def client(http, key):
    """On the real host, in an empty workspace."""
    return note_calls(Stillroom(url=URL, api_key=key, http_client=http))


@pytest.fixture
def visitor(http):
    return note_calls(Stillroom(url=URL, http_client=http))


@pytest.fixture
def add(client):
    def add(colour="red", **fields):
        upload = client.images.upload(swatch(colour), **{"filename": f"{colour}.png", **fields})
        return client.images.wait_until_ready(upload["id"])

    return add


@pytest.fixture
def server():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def pauses(monkeypatch):
    """The waits before retries, which then take no time."""
    pauses = []
    monkeypatch.setattr("stillroom._retry.sleep", pauses.append)
    return pauses


@pytest.fixture
def scripted(server, pauses):
    """A client of `server`."""
    with Stillroom(url=server.url, api_key="sr_test_secret") as client:
        yield client
