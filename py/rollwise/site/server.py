"""Serves a built site from memory, so nothing else on the disk is within reach."""

import errno
import io
import selectors
import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

import segno

from rollwise.errors import RollwiseError
from rollwise.site.files import Files

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8000

# The system's own table may lack these or, on Windows, have them wrong.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def content_type(name: str) -> str:
    return TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class Server(ThreadingHTTPServer):
    site: Files
    relay_port = 0
    """Of a relay on loopback, which is then served at /relay."""
    request_queue_size = 64  # A launch opens more connections at once than the default 5.

    def server_bind(self) -> None:
        # Elsewhere this allows a quick restart. On Windows it binds a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()

    @property
    def network_address(self) -> str:
        is_open = self.server_address[0] == EVERYWHERE
        return f"http://{_network_address()}:{self.server_port}/" if is_open else ""

    def greeting(self) -> str:
        lines = [f"Rollwise is at http://localhost:{self.server_port}/ (Ctrl+C stops it)"]
        if address := self.network_address:
            lines += [
                f"On this network: {address}",
                "A phone there can roll, save and join a live table, but offline use needs HTTPS.",
                _qr_code(address),
            ]
        return "\n".join(lines)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no news.
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name == "relay" and self.server.relay_port:
            self._pass_to_relay()
            return
        if name not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content = self.server.site[name]
        hashed = name.startswith("assets/")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def _pass_to_relay(self) -> None:
        # Any site's page may open a WebSocket to any address, so it is for us to turn those away.
        origin = urlsplit(self.headers.get("Origin", "")).netloc
        if origin not in ("", self.headers["Host"]):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        with socket.create_connection((LOOPBACK, self.server.relay_port)) as relay:
            relay.sendall(f"GET / HTTP/1.1\r\n{headers}\r\n".encode("latin-1"))
            _join(self.connection, relay)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: object) -> None:
        """Keep the address on screen."""


def _join(one: socket.socket, other: socket.socket) -> None:
    """Pass bytes both ways until either end closes."""
    with selectors.DefaultSelector() as selector:
        for end, far_end in ((one, other), (other, one)):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            selector.register(end, selectors.EVENT_READ, (end, far_end))
        while True:
            for ready, _ in selector.select():
                end, far_end = ready.data
                if not (piece := end.recv(65_536)):
                    return
                far_end.sendall(piece)


def _qr_code(text: str) -> str:
    picture = io.StringIO()
    segno.make(text, micro=False).terminal(picture, border=2)
    return picture.getvalue()


def listen(port: int | None, *, lan: bool = False) -> Server:
    """Take a port. Saved data belongs to the address, so the usual one is tried first."""
    if port is not None and not 0 <= port <= 65535:
        raise RollwiseError("Choose a port from 0 to 65535.", "port")
    try:
        return Server(
            (EVERYWHERE if lan else LOOPBACK, USUAL_PORT if port is None else port), Handler
        )
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            print(f"Port {USUAL_PORT} is taken; saved data stays with its port.", file=sys.stderr)
            return listen(0, lan=lan)
        message = f"Cannot use that port ({error.strerror}): choose another with --port."
        raise RollwiseError(message, "port") from error


def _network_address() -> str:
    """This computer's address on its network. Connecting a UDP socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # Reserved for examples: it only selects the route.
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])
