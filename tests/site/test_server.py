"""`rollwise serve`."""

import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from rollwise import RollwiseError
from rollwise.site import server


@pytest.fixture
def running():
    with server.listen(0) as listener:
        listener.site = {"index.html": b"page", "assets/python.wasm": b"wasm"}
        threading.Thread(target=listener.serve_forever, args=(0.01,)).start()
        yield listener
        listener.shutdown()


def get(listener, path):
    with closing(HTTPConnection(*listener.server_address)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_only_this_computer_is_served_unless_asked(running):
    assert running.server_address[0] == "127.0.0.1"
    assert f"http://localhost:{running.server_port}/" in running.greeting()


def test_serving_the_network_gives_its_address_and_a_warning(monkeypatch):
    monkeypatch.setattr(server, "_network_address", lambda: "table.test")
    with server.listen(0, lan=True) as listener:
        assert listener.server_address[0] == "0.0.0.0"
        assert f"http://table.test:{listener.server_port}/" in listener.greeting()
        assert "offline use needs HTTPS" in listener.greeting()
        assert listener.greeting().count("\n") > 25, "It has no QR code."


def test_another_sites_page_is_kept_from_the_relay(running):
    running.relay_port = 1
    with closing(HTTPConnection(*running.server_address)) as connection:
        connection.request("GET", "/relay", headers={"Origin": "https://elsewhere.example"})
        assert connection.getresponse().status == 403


def test_the_page_is_never_stale_and_wasm_has_its_type(running):
    status, headers, body = get(running, "/?x=1")
    assert (status, headers["Cache-Control"], body) == (200, "no-cache", b"page")
    _, headers, _ = get(running, "/assets/python.wasm")
    assert headers["Content-Type"] == "application/wasm"


@pytest.mark.parametrize("path", ["/build.py", "/../build.py", "/assets/"])
def test_nothing_else_is_served(running, path):
    assert get(running, path)[0] == 404


def test_a_taken_port_is_refused_if_it_was_asked_for_and_avoided_if_not(running, monkeypatch):
    with pytest.raises(RollwiseError, match="choose another with --port"):
        server.listen(running.server_port)
    monkeypatch.setattr(server, "USUAL_PORT", running.server_port)
    with server.listen(None) as second:
        assert second.server_port != running.server_port


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_refused(port):
    with pytest.raises(RollwiseError, match="from 0 to 65535"):
        server.listen(port)
