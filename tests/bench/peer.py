"""The peer: stock Pyodide, then micropip, then icepool, in the order of icepool's own apps."""

from importlib.metadata import version
from pathlib import Path

from rollwise.site import files, wheels
from rollwise.site.project import Project

MARK = "peer:ready"

PAGE = f"""<!doctype html>
<script type="module">
  const worker = new Worker("peer.js", {{ type: "module" }});
  worker.postMessage(%s);
  worker.onmessage = ({{ data }}) => {{
    document.body.textContent = data;
    performance.mark("{MARK}");
  }};
</script>
"""


def icepool_wheel():
    """The name and bytes of the icepool that the tests use."""
    [named] = wheels.download(Project.find(), f"icepool=={version('icepool')}").items()
    return named


def site():
    project = Project.find()
    micropip = next(pin for pin in wheels.PINS if pin.startswith("micropip"))
    needed = wheels.download(project, micropip) | dict([icepool_wheel()])
    return {
        **files.read(project.node_modules / "pyodide"),
        **needed,
        "peer.js": Path(__file__).with_name("peer.js").read_bytes(),
        "index.html": (PAGE % list(needed)).encode(),
    }
