"""The licences of all the code in the site."""

import json

from rollwise.site import files, wheels
from rollwise.site.project import HERE, Project

RULE = "=" * 79


def text(project: Project, npm_packages: set[str], games: files.Files) -> str:
    # The runtime's npm package has no licence files, so its notices are kept here.
    sections = {"Rollwise": project.licence.read_bytes()} | files.read(HERE / "licences")

    # The service worker lists this file's hash, so it is bundled too late to be asked.
    workbox = {folder.name for folder in project.node_modules.glob("workbox-*")}
    for name in sorted(npm_packages | workbox):
        folder = project.node_modules / name
        version = json.loads((folder / "package.json").read_bytes())["version"]
        sections[f"{name} {version}"] = b"\n".join(files.read(folder, "LICENSE*").values())

    _, dependencies = wheels.pinned(project)
    for name, wheel in (dependencies | games).items():
        licences = [body for path, body in files.unpack(wheel).items() if "/licenses/" in path]
        sections[" ".join(name.split("-")[:2])] = b"\n".join(licences)

    return "The licences of Rollwise, and of the software that it includes.\n" + "".join(
        f"\n{RULE}\n{title.removesuffix('.txt')}\n{RULE}\n\n{body.decode().strip()}\n"
        for title, body in sections.items()
    )
