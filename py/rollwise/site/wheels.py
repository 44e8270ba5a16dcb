"""The wheels that go into Pyodide: ours, made here, and the pinned ones that it needs."""

import base64
import hashlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rollwise import __version__
from rollwise.site import files, programs
from rollwise.site.cache import cached
from rollwise.site.files import Files
from rollwise.site.project import Project

PYODIDE_PYTHON = "3.14"
# micropip installs the others, and is not shipped.
PINS = ("attrs==26.2.0", "cattrs==26.2.1", "micropip==0.11.1", "typing_extensions==4.16.0")
NOT_SHIPPED = ("site/", "cli.py", "cli/", "__main__.py")


def ours(project: Project) -> Files:
    """The browser's wheel. An installed package has no pyproject.toml, so no backend makes it."""
    content = {
        f"rollwise/{name}": source
        for name, source in files.read(project.package, "**/*.py").items()
        if not name.startswith(NOT_SHIPPED)
    }
    info = f"rollwise-{__version__}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: rollwise\nVersion: {__version__}\n"
    content[f"{info}/METADATA"] = metadata.encode()
    content[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_sha256(data)},{len(data)}\n" for name, data in content.items()]
    content[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return {f"rollwise-{__version__}-py3-none-any.whl": files.pack(content)}


def pinned(project: Project) -> tuple[bytes, Files]:
    """micropip's wheel, and the wheels that ours depends on."""
    wheels = download(project, *PINS)
    micropip = next(name for name in wheels if name.startswith("micropip-"))
    return wheels.pop(micropip), wheels


def download(project: Project, *pins: str, with_dependencies: bool = False) -> Files:
    """Pure-Python wheels for Pyodide's version of Python."""

    def fetch() -> Files:
        with TemporaryDirectory() as folder:
            pip = (sys.executable, "-m", "pip", "download", "--only-binary=:all:")
            alone = () if with_dependencies else ("--no-deps",)
            target = (f"--python-version={PYODIDE_PYTHON}", "--platform=any", f"--dest={folder}")
            programs.run("download the Python wheels", *pip, *alone, *target, *pins)
            return files.read(Path(folder))

    return cached(project, "wheels", files.digest(*map(str.encode, pins)), fetch)


def _sha256(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
