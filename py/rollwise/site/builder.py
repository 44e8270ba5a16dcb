"""Puts the static site together.

Every file under assets/ has its content's hash in its name, and index.html is the only way in,
so the files of two versions can never be mixed.
"""

import base64
import hashlib
import html
import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from rollwise.site import bytecode, files, game_packages, node, notices, pyodide
from rollwise.site.esbuild import OLDEST_BROWSERS, Bundle, bundle
from rollwise.site.files import Files
from rollwise.site.project import Project
from rollwise.wording import listed

OWN_ADDRESS = "here"
_ANY_RELAY = "'self' wss: ws://localhost:* ws://127.0.0.1:*"
# Fonts that come after the first layout would cost a second one.
_FONT = '<link rel="preload" as="font" crossorigin href="{}">'


def build(project: Project | None = None, games: Sequence[Path] = (), relay: str = "") -> Files:
    """`games` are folders or wheels, each with a game to add.

    `relay` is for an app that is served with its own, and uses no other: the address for invites,
    or `OWN_ADDRESS`.
    """
    project = project or Project.find()
    node.install(project)
    added = game_packages.gather(project, games)
    python = bytecode.build(project, added)

    interpreter, downloads = _interpreter(project, python)
    worker = _worker(project, downloads, adds_games=bool(added))
    constants = {"MANIFEST": python.manifest, "PYTHON_WORKER": json.dumps(worker.entry)}
    app = bundle(project, "launch.js", constants, splitting=True)
    styles = bundle(project, "styles/app.css", {})
    fallback = _fallback(project)

    site = interpreter | worker.files | app.files | styles.files | fallback.files
    site |= files.read(project.web, "icons/*")
    description = json.loads(python.manifest)["description"]
    installable = json.loads((project.web / "app.webmanifest").read_bytes())
    site["app.webmanifest"] = json.dumps(installable | {"description": description}).encode()
    packages = (app.packages | styles.packages | worker.packages) - {"pyodide"}
    site["notices.txt"] = notices.text(project, packages, added).encode()

    template = (project.web / "index.html").read_bytes()
    version = files.digest(template, relay.encode(), *site.values())
    values = {"styles": styles.entry, "fallback": fallback.entry, "relay": html.escape(relay)}
    values["fonts"] = "".join(_FONT.format(name) for name in styles.files if "-latin-wght" in name)
    values["connect"] = "'self'" if relay else _ANY_RELAY
    site["index.html"] = _page(
        template, version, app, description=html.escape(description), **values
    )
    return site | _service_worker(project, version, site)


def _interpreter(project: Project, python: bytecode.Bytecode) -> tuple[Files, dict[str, object]]:
    """Python's files, and their addresses and sizes as the worker sees them from assets/."""
    runtime = pyodide.runtime(project)
    home = f"pyodide-{files.digest(*runtime.values())}"
    parts = {
        "glue": (f"{home}/pyodide.asm.mjs", runtime["pyodide.asm.mjs"]),
        "wasm": (f"{home}/pyodide.asm.wasm", runtime["pyodide.asm.wasm"]),
        "library": (f"library-{files.digest(python.library)}.bin", python.library),
        "rules": (f"rules-{files.digest(python.rules)}.bin", python.rules),
    }
    return (
        {f"assets/{path}": content for path, content in parts.values()},
        {part: {"path": path, "size": len(content)} for part, (path, content) in parts.items()},
    )


def _worker(project: Project, downloads: dict[str, object], *, adds_games: bool) -> Bundle:
    constants = {
        "DOWNLOADS": json.dumps(downloads),
        "LOCK_FILE": pyodide.lock_file(project),
        "ADDS_GAMES": json.dumps(adds_games),
    }
    only_under_node = ["node:*", "ws"]
    return bundle(project, "runtime/python-worker/worker.js", constants, external=only_under_node)


def _fallback(project: Project) -> Bundle:
    browsers = listed([f"{name} {version}" for name, version in OLDEST_BROWSERS.items()], "or")
    constants = {"OLDEST_BROWSERS": json.dumps(browsers)}
    return bundle(project, "runtime/fallback.js", constants, format="iife", target="es5")


def _page(template: bytes, version: str, app: Bundle, **more: str) -> bytes:
    preloads = "".join(f'<link rel="modulepreload" href="{name}">' for name in app.imports)
    values = {"build": version, "script": app.entry, "preloads": preloads, **more}
    return Template(template.decode()).substitute(values).encode()


def _service_worker(project: Project, version: str, site: Files) -> Files:
    precache = [
        {
            "url": name,
            # Each version needs a key of its own in the cache, as a hashed name already is.
            "revision": None if name.startswith("assets/") else files.digest(content),
            "integrity": f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}",
        }
        for name, content in site.items()
    ]
    constants = {"BUILD": json.dumps(version), "PRECACHE": json.dumps(precache)}
    entry = "runtime/service-worker/service-worker.js"
    return bundle(project, entry, constants, format="iife", entryNames="[name]").files
