"""What went wrong in the browser, in words, by the name of its error."""

from rollwise.errors import RollwiseError
from rollwise.screens.app import App, action

_STORAGE = {
    "QuotaExceededError": "This device's storage is full. Free some space.",
    "BlockedError": (
        "Another tab has an older Rollwise open. Close it, and your tables will open here."
    ),
    "VersionError": (
        "Your tables were saved by a newer Rollwise, and are left untouched. Update the app."
    ),
    "SecurityError": (
        "This browser refuses storage. Allow it for this site, or leave private browsing."
    ),
}
_RESTORE = {
    "ConstraintError": (
        "A table changed in the meantime, so nothing was restored. Open the file again."
    ),
    "UnsavedError": "Some changes are not saved yet. Try again once they are.",
    "NotReadableError": "That file could not be read. Pick it again.",
}
_CAMERA = {
    "InsecureError": "A browser lends its camera only to an HTTPS address.",
    "NotAllowedError": (
        "The camera is not allowed for this site. Allow it in the browser's settings."
    ),
    "NotFoundError": "This device has no camera.",
    "NotReadableError": "The camera would not start. Another app may be using it.",
}


def storage_fault(cause: str) -> str:
    return _STORAGE.get(cause, "Storage is not answering.")


@action
def job_failed(app: App, job: str, cause: str, message: str) -> None:
    if cause == "Refusal":
        raise RollwiseError(message)
    match job:
        case "scan":
            app.dialog.values["scanning"] = False
            why = _CAMERA.get(cause, f"The scanner failed ({message or cause}).")
            raise RollwiseError(f"{why} Paste the code or link instead.")
        case "check_backup" | "restore" | "read_file" | "seal_code" if cause in _RESTORE:
            raise RollwiseError(_RESTORE[cause])
        case "restore" | "erase_table" | "walk_log" | "write_file":
            raise RollwiseError(f"{storage_fault(cause)} Nothing has changed.")
    raise RollwiseError(f"The browser would not do that ({message or cause}).")
