"""Bundles scripts and styles."""

import json
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rollwise.site import files, programs
from rollwise.site.files import Files
from rollwise.site.project import HERE, Project

# web/startup/support.js must let these in. Safari on a Mac is numbered as iOS is.
OLDEST_BROWSERS = {"iOS": "16.4", "Chrome": "112", "Firefox": "121"}
TARGET = [
    f"{name.lower()}{version}"
    for name, version in (OLDEST_BROWSERS | {"Safari": OLDEST_BROWSERS["iOS"]}).items()
]


@dataclass(frozen=True)
class Bundle:
    files: Files
    entry: str
    imports: list[str]  # The chunks that the entry needs before it can run.
    packages: set[str]  # The npm packages that went in.


def _package(path: str) -> str:
    return "/".join(path.split("/")[: 2 if path.startswith("@") else 1])


def bundle(project: Project, entry: str, constants: dict[str, str], **options: object) -> Bundle:
    """Bundle a file of web/. Each constant's name is replaced by its JSON."""
    with TemporaryDirectory() as name:
        job = Path(name)
        settings = {
            "absWorkingDir": str(project.web),
            "nodePaths": [str(project.node_modules)],
            "entryPoints": [entry],
            "outdir": str(job / "out"),
            "entryNames": "assets/[name]-[hash]",
            "chunkNames": "assets/[name]-[hash]",
            "assetNames": "assets/[name]-[hash]",
            "loader": {".woff2": "file"},
            "bundle": True,
            "minify": True,
            "charset": "utf8",
            "format": "esm",
            "target": TARGET,
            "legalComments": "none",  # They are in notices.txt.
            "define": constants,
            "metafile": True,
            "logLevel": "warning",
        }
        (job / "settings.json").write_text(json.dumps(settings | options), "utf-8")
        command = ("node", HERE / "esbuild.mjs", project.node_modules, job / "settings.json")
        report = json.loads(programs.run(f"bundle {entry}", *command))
        built = files.read(job / "out")

    def shipped(path: str) -> str:
        return next(name for name in built if path.endswith(f"/{name}"))

    outputs = report["outputs"]
    main = next(path for path, output in outputs.items() if output.get("entryPoint") == entry)
    imports = [
        shipped(link["path"])
        for link in outputs[main]["imports"]
        if link["kind"] == "import-statement"
    ]
    borrowed = [path.rpartition("node_modules/") for path in report["inputs"]]
    packages = {_package(inner) for _, found, inner in borrowed if found}
    return Bundle(built, shipped(main), imports, packages)
