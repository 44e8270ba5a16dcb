"""A code as a QR picture, a link or a file."""

import zlib
from collections.abc import Iterator

from rollwise.screens.app import App
from rollwise.screens.sending import copy
from rollwise.widgets import Address, Button, Children, Job, QrCode, Text, group, hint

# What fits 73 and 105 modules a side. The second gives 3 px a module on a 360 px screen.
_LONGEST_QR_LINK = 450
_LONGEST_QR_CODE = 1_460
_FRAME = 800
"""Smaller than a still picture, as a camera has only a moment for each."""
_MOST_FRAMES = 40


def link_to(app: App, code: str) -> str:
    return f"{app.device.served_at or app.device.address}#{code}"


def frames(code: str) -> list[str]:
    """web/device/scanner.js puts them together again."""
    if len(code) <= _LONGEST_QR_CODE:
        return [code]
    pieces = [code[start : start + _FRAME] for start in range(0, len(code), _FRAME)]
    name = f"{zlib.crc32(code.encode()):08X}"
    return [f"RW:{name}:{place}/{len(pieces)}:{piece}" for place, piece in enumerate(pieces, 1)]


def ways_to_send(app: App, title: str, code: str) -> Iterator[Children]:
    can, link = app.device.can, link_to(app, code)
    file = {"name": "rollwise-code.txt", "text": code}
    save = ("download" in can or "share files" not in can) and Button(
        "Download the file", Job("download", file)
    )
    if len(code) > _FRAME * _MOST_FRAMES:
        yield Text("This is too much for a QR code, so it goes as a file.")
        yield hint("On the other phone, open Party, then Receive, then Open a file.")
        yield group("row", save, "share files" in can and Button("Share", Job("share_file", file)))
        return
    pictures = [link] if len(link) <= _LONGEST_QR_LINK else frames(code)
    several = f" It comes in {len(pictures)} pictures, so hold the camera there." * (
        len(pictures) > 1
    )
    yield QrCode("QR code", pictures)
    yield hint(f"On the other phone, open Party, then Receive.{several}")
    yield group(
        "wrap",
        Button("Copy the link", copy(app, link)),
        "share" in can and Button("Share", Job("share", {"title": title, "url": link})),
        save,
    )
    yield Address("Link", link)
