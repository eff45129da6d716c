import base64
import json
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from fastapi.testclient import TestClient

from swesimp.app.server.api import create_app


def client_of(simplifier, **options):
    return TestClient(create_app(simplifier, **options), base_url="http://127.0.0.1:8000")


@pytest.fixture(scope="module")
def client(simplifier):
    return client_of(simplifier)


def file(text, name="a.md"):
    return {"name": name, "content": base64.b64encode(text.encode()).decode()}


def test_health_and_openapi_answer(client):
    assert client.get("/health").json() == {"status": "ok"}
    assert "/api/simplify" in client.get("/openapi.json").json()["paths"]


def test_each_client_gets_its_own_text(client):
    def simplified(number):
        return client.post("/api/simplify", json={"text": f"Du skall få {number} kronor."}).json()

    with ThreadPoolExecutor(8) as pool:
        texts = [result["text"] for result in pool.map(simplified, range(2, 18))]
    assert texts == [f"Du ska få {number} kronor." for number in range(2, 18)]


def test_a_review_streams_sentences_whose_edits_export_takes(client):
    source = file("Du **skall** svara. Katten sover.")
    lines = client.post("/api/review", json={"file": source}).text.splitlines()
    opening, first, second, closing = map(json.loads, lines)
    assert opening["text"].strip() == "Du skall svara. Katten sover."
    assert (second["sentence"]["changes"], closing) == ([], {"controls": []})
    edits = first["sentence"]["changes"][0]["edits"]
    exported = client.post("/api/export", json={"file": source, "edits": edits})
    assert exported.text == "Du **ska** svara. Katten sover."


def test_a_retyped_sentence_keeps_the_links_that_it_leaves_alone(client):
    body = {"file": file("Se [sidan](a) nu."), "edits": [[0, 12, "Läs sidan i dag."]]}
    assert client.post("/api/export", json=body).text == "Läs [sidan](a) i dag."


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://127.0.0.1:8000"}, 200),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "example.org:8000", "Origin": "http://example.org:8000"}, 403),
        ({"Content-Length": str(10**9)}, 413),
    ],
)
def test_the_gate_lets_only_the_servers_own_page_in(client, headers, status):
    assert client.post("/api/analyze", json={"text": "Hej."}, headers=headers).status_code == status


def test_a_full_queue_refuses_work_and_still_reports_health(simplifier):
    full = client_of(simplifier, max_waiting=0)
    refusal = full.post("/api/simplify", json={"text": "Hej."})
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "5")
    assert full.get("/health").status_code == 200


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("simplify", {"txt": "Hej"}, 422, "body.text"),
        ("simplify", {"text": "\ud800"}, 422, "body.text"),
        ("simplify", {"text": "Hej", "controls": {"length": 9}}, 400, "from 0 to 2"),
        ("simplify", {"text": "a" * 5_000_001}, 400, "5,000,000"),
        ("review", {"file": file("Hej", "a.docx")}, 400, "damaged"),
    ],
    ids=["name", "surrogate", "control", "length", "file"],
)
def test_bad_input_names_the_cause(client, route, body, status, cause):
    as_json = {"Content-Type": "application/json"}
    reply = client.post(f"/api/{route}", content=json.dumps(body), headers=as_json)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


def test_a_crash_logs_no_user_text(caplog):
    text = "Ett hemligt ärende."
    broken = mock.Mock(simplify=mock.Mock(side_effect=KeyError(text)))
    assert client_of(broken).post("/api/simplify", json={"text": text}).status_code == 500
    assert "KeyError" in caplog.text
    assert "hemligt" not in caplog.text
