"""Writes the site to a folder, without harm to anything else in it."""

from pathlib import Path

from rollwise.errors import RollwiseError
from rollwise.site import files
from rollwise.site.files import Files

# Names the files that were written last time: the only ones that may be replaced or removed.
INVENTORY = ".rollwise-files"


def write(site: Files, folder: Path) -> None:
    try:
        _replace(site, folder)
    except OSError as error:
        raise RollwiseError(f"Cannot write to {folder}: {error.strerror}.", "folder") from error


def _replace(site: Files, folder: Path) -> None:
    inventory = folder / INVENTORY
    ours = set(inventory.read_text("utf-8", "replace").splitlines() if inventory.exists() else ())
    for name in site.keys() - ours:
        if (folder / name).exists() or (folder / name).is_symlink():
            message = f"{folder / name} is not Rollwise's: move it, or choose another folder."
            raise RollwiseError(message, "folder")

    # Claim the names first, so that a write that is cut short can be run again.
    folder.mkdir(parents=True, exist_ok=True)
    inventory.write_text("\n".join(sorted(ours | site.keys())), "utf-8")
    files.write(site, folder)
    for name in ours - site.keys():
        stale = folder / name
        if stale.is_file() and stale.resolve().is_relative_to(folder.resolve()):
            stale.unlink(missing_ok=True)
    inventory.write_text("\n".join(sorted(site)), "utf-8")
