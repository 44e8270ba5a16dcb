"""A local host that behaves as GitHub Pages does, and can be made to misbehave."""

import functools
import gzip
import threading
from http.server import BaseHTTPRequestHandler

from rollwise.site.files import digest
from rollwise.site.server import LOOPBACK, Server, content_type

HOME = "/rollwise/"


@functools.lru_cache(maxsize=128)
def gzipped(content):
    return gzip.compress(content, compresslevel=6, mtime=0)


@functools.lru_cache(maxsize=128)
def etag(content):
    return f'"{digest(content)}"'


class Pages:
    """Serves sites under sub-paths, with gzip, ETags, `max-age=600` and no other headers."""

    def __init__(self, site, path=HOME, *, gzip=True):
        self.sites, self.gzip = {path: site}, gzip
        self.sent = []  # The path and the bytes on the wire of each response.
        self.cut_off = set()  # Names of files whose connection drops halfway.
        self.held = {}  # Names of files that stop halfway until their event is set.
        self._server = Server((LOOPBACK, 0), functools.partial(Handler, self))
        self.origin = f"http://{LOOPBACK}:{self._server.server_port}"
        self.url = self.origin + path
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def deploy(self, site, path=HOME):
        """Replace a site. As on Pages, its old files are gone at once."""
        self.sites[path] = site

    def hold(self, name):
        """Stop a file halfway, until the function that is returned is called."""
        self.held[name] = threading.Event()
        return self.held[name].set

    def stop(self):
        for event in self.held.values():
            event.set()
        self._server.shutdown()
        self._server.server_close()

    def find(self, path):
        for home, site in self.sites.items():
            name = path.removeprefix(home) or "index.html"
            if path.startswith(home) and name in site:
                return name, site[name]
        return None, None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Handler(BaseHTTPRequestHandler):
    def __init__(self, pages, *arguments):
        self.pages = pages
        super().__init__(*arguments)

    def do_GET(self):
        path = self.path.partition("?")[0]
        name, content = self.pages.find(path)
        if name is None:
            self.send_error(404)
            return

        tag = etag(content)
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        if unchanged:
            content = b""
        else:
            if self.pages.gzip and not name.endswith((".png", ".zip", ".whl")):
                content = gzipped(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", content_type(name))
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.pages.sent.append((path, len(content)))
        self.send_body(name, content)

    def do_HEAD(self):
        self.send_response(200)
        self.end_headers()

    def send_body(self, name, content):
        half = len(content) // 2
        self.wfile.write(content[:half])
        if name in self.pages.held:
            self.pages.held[name].wait()
        if name not in self.pages.cut_off:
            self.wfile.write(content[half:])

    def log_message(self, *_):
        pass
