"""The two real relays, on loopback, and scripts that make a page sleep as a phone does."""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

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
        self._home, self._wipes, self._running, self.port = home, 0, ExitStack(), 0
        self.start()

    @property
    def url(self):
        return f"ws://{LOOPBACK}:{self.port}"

    def start(self, *, wiped=False, **options):
        self._wipes += wiped
        folder = self._home / f"relay {self._wipes}"
        self.port = self._running.enter_context(relay.running(folder, self.port, **options))

    def stop(self):
        self._running.close()


@contextmanager
def sloppy(home):
    """nostr-relay, which caps an event at 4,096 letters. Gives its address."""
    port, config = relay.free_port(), home / "relay.yaml"
    checks = [f"nostr_relay.validators.is_{each}" for each in ("not_too_large", "signed", "recent")]
    config.write_text(
        f"""
        storage: {{sqlalchemy.url: "sqlite+aiosqlite:///relay.sqlite3", validators: {checks}}}
        purple: {{host: {LOOPBACK}, port: {port}, workers: 1, disable_compression: true}}
        gunicorn: {{bind: "{LOOPBACK}:{port}"}}
        verification: {{nip05_verification: disabled}}
        """
    )
    command = [sys.executable, "-c", "from nostr_relay.cli import main; main()", "-c", config]
    quiet = {"cwd": home, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "serve", "--use-uvicorn"], **quiet) as process:
        try:
            _wait_until(lambda: _answers(port))
            yield f"ws://{LOOPBACK}:{port}"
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
