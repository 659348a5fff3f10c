import pytest
from real_host import eventually

from stillroom import WebhookVerificationError, verify_webhook

# The example that the Standard Webhooks libraries test with.
SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"
BODY = '{"test": 2432232314}'
SENT = 1614265330
SIGNATURE = "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="
HEADERS = {
    "webhook-id": "msg_p5jXN8AQM9LWM0D4loKWxJek",
    "webhook-timestamp": str(SENT),
    "webhook-signature": SIGNATURE,
}


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(seconds):
        monkeypatch.setattr("stillroom._verify_webhook.time", lambda: seconds)

    set_clock(SENT)
    return set_clock


def test_real_deliveries_verify(client, add, server):
    webhooks = client.webhooks
    hook = webhooks.create(url=server.url, events=["asset.ready"], description="Shop")
    id = hook["id"]
    asset = add(title="Größe 靴")
    [request] = eventually(lambda: server.requests)
    for body in (request.body, request.body.decode()):
        event = verify_webhook(body, request.headers, hook["secret"])
        assert (event["type"], event["data"]["title"]) == ("asset.ready", asset["title"])
    with pytest.raises(WebhookVerificationError):
        verify_webhook(request.body, request.headers, SECRET)

    test = webhooks.test(id)
    eventually(lambda: webhooks.deliveries(id, limit=1)["deliveries"][0]["attempts"])
    kinds = [delivery["type"] for delivery in webhooks.all_deliveries(id, limit=1)]
    assert kinds == ["webhook.test", "asset.ready"]
    webhooks.retry(id, test["id"])
    [again] = eventually(lambda: server.requests[2:])
    assert verify_webhook(again.body, again.headers, hook["secret"])["data"] == {"webhook_id": id}

    changed = webhooks.update(id, enabled=False, description=None)
    assert (changed["enabled"], changed["description"]) == (False, None)
    webhooks.delete(id)
    assert webhooks.list()["webhooks"] == []


def test_one_good_signature_among_several_is_enough(set_clock):
    headers = {name.title(): value for name, value in HEADERS.items()}
    headers["Webhook-Signature"] = f"v1,AAAA v1a,é {SIGNATURE} nonsense"
    assert verify_webhook(BODY, headers, SECRET) == {"test": 2432232314}


@pytest.mark.parametrize("sign", [-1, 1])
def test_five_minutes_are_tolerated_either_way(set_clock, sign):
    set_clock(SENT + sign * 300)
    assert verify_webhook(BODY, HEADERS, SECRET)
    set_clock(SENT + sign * 301)
    with pytest.raises(WebhookVerificationError, match="300 seconds"):
        verify_webhook(BODY, HEADERS, SECRET)


@pytest.mark.parametrize(
    ("body", "changes", "message"),
    [
        (BODY + " ", {}, "No signature"),
        (BODY, {"webhook-id": "another"}, "No signature"),
        (BODY, {"webhook-timestamp": str(SENT + 1)}, "No signature"),
        (BODY, {"webhook-signature": SIGNATURE.replace("v1", "v2")}, "No signature"),
        (BODY, {"webhook-timestamp": "nan"}, "not a number"),
        (BODY, {"webhook-signature": ""}, "no webhook-signature"),
    ],
)
def test_a_changed_request_is_refused(set_clock, body, changes, message):
    with pytest.raises(WebhookVerificationError, match=message):
        verify_webhook(body, HEADERS | changes, SECRET)


def test_the_receivers_own_mistakes_are_named():
    for secret in ("", "whsec_", "not base64!"):
        with pytest.raises(ValueError, match="whsec_"):
            verify_webhook(BODY, HEADERS, secret)
    with pytest.raises(TypeError, match="raw bytes"):
        verify_webhook({"test": 1}, HEADERS, SECRET)
