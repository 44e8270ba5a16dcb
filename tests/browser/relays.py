"""The two real relays, on loopback, and scripts that make a page sleep as a phone does."""

import json
import socket
import sys
import time
from contextlib import ExitStack, contextmanager
from subprocess import DEVNULL, Popen

from rollwise.site import relay
from rollwise.site.server import LOOPBACK

LOCK = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# As iOS leaves them: they look open, and carry nothing.
DEADEN_SOCKETS = """() => {
    for (const socket of sockets) Object.assign(socket, { send() {}, onmessage: null });
}"""
NOTE_SOCKETS = """window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };"""


class OwnRelay:
    """The one that `serve` runs. It can be stopped, wiped and slowed."""

    def __init__(self, home):
        self._home, self._wipes, self._running = home, 0, ExitStack()
        self.port = relay.free_port()
        self.url = f"ws://{LOOPBACK}:{self.port}"
        self.start()

    def start(self, *, wiped=False, **limit):
        self._wipes += wiped
        (folder := self._home / f"relay {self._wipes}").mkdir(parents=True, exist_ok=True)
        self._running.enter_context(self._run(folder, self.port, **limit))

    def stop(self):
        self._running.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    _run = staticmethod(relay.running)


class SloppyRelay(OwnRelay):
    """nostr-relay, which caps an event at 4,096 letters, and limits the rate for each address."""

    @staticmethod
    @contextmanager
    def _run(folder, port, events_a_minute=6_000):
        checks = [f"nostr_relay.validators.is_{it}" for it in ("not_too_large", "signed", "recent")]
        config = {
            "storage": {"sqlalchemy.url": "sqlite+aiosqlite:///relay.db", "validators": checks},
            "gunicorn": {"bind": f"{LOOPBACK}:{port}"},
            "verification": {"nip05_verification": "disabled"},
            "rate_limits": {"ip": {"EVENT": f"{events_a_minute}/minute"}},
        }
        (folder / "relay.yaml").write_text(json.dumps(config))
        main = ("-c", "from nostr_relay.cli import main; main()")
        command = [sys.executable, *main, "--config=relay.yaml", "serve", "--use-uvicorn"]
        with Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL) as process:
            try:
                _wait_until(lambda: _answers(port))
                yield
            finally:
                process.kill()


def _answers(port):
    with socket.socket() as probe:
        return not probe.connect_ex((LOOPBACK, port))


def _wait_until(test, seconds=60):
    end = time.monotonic() + seconds
    while not test():
        assert time.monotonic() < end, "The relay did not start."
        time.sleep(0.05)
