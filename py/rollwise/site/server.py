"""Serves a built site from memory, so nothing else on the disk is within reach."""

import errno
import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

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
    request_queue_size = 64  # A launch opens more connections at once than the default 5.

    def server_bind(self) -> None:
        # Elsewhere this allows a quick restart. On Windows it binds a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()

    def greeting(self) -> str:
        lines = [f"Rollwise is at http://localhost:{self.server_port}/ (Ctrl+C stops it)"]
        if self.server_address[0] == EVERYWHERE:
            lines += [
                f"On this network: http://{_network_address()}:{self.server_port}/",
                "A phone there can roll and save, but offline use needs HTTPS.",
            ]
        return "\n".join(lines)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no news.
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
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

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: object) -> None:
        """Keep the address on screen."""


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
