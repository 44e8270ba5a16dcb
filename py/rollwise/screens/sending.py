"""Getting text and files out of the app."""

from dataclasses import dataclass

from rollwise.records import dump, load
from rollwise.screens.app import App, action, call, say
from rollwise.widgets import Button, Call, Job, Text, Widget, group, hint


def copy(app: App, text: str) -> Call | Job:
    if "copy" not in app.device.can:
        return call(say, remark="Copying needs HTTPS. Select the text and copy it by hand.")
    return Job("copy", {"text": text}, call(say, remark="Copied."))


@dataclass(frozen=True)
class Made:
    """A file that the browser is holding for a dialog."""

    name: str
    downloaded: bool


@action
def offer_file(app: App, name: str, download: bool) -> None:
    app.dialog.values["file"] = dump(Made(name, download))
    if download:
        app.start(Job("download"))


def file_offer(app: App, saved: Call | None = None) -> Widget | None:
    """`saved` is called only once the file is known to have gone somewhere."""
    if not app.dialog.values.get("file"):
        return None
    made, can = load(app.dialog.values["file"], Made, ""), app.device.can
    # A page is never told whether a download was saved, refused or cancelled.
    ask = bool(made.downloaded and saved)
    download = Button("Download it", call(offer_file, name=made.name, download=True))
    # A share sheet opens only straight after a tap, so it has a button of its own.
    share = Button(
        "Save or share it", Job("share_file", after=saved), "" if made.downloaded else "offer"
    )
    said = f"Is {made.name} among your downloads?" if ask else f"{made.name} is ready."
    return group(
        "prompt",
        Text(said, announced="politely"),
        group(
            "next-steps",
            ask and Button("Yes, it is saved", saved, "offer"),
            share if "share files" in can else not made.downloaded and download,
        ),
        "download" not in can and hint("Choose Save to Files to keep it on this phone."),
        label="The file",
    )
