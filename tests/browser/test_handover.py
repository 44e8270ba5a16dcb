"""Passing things between two phones."""

import random
import re

from playwright.sync_api import expect

from tests.browser.app import App

APTITUDES = ["Swordplay", "Riding", "Tracking", "Herbalism", "Deception", "Swimming", "Étiquette"]
NOTES = (
    "Raised on the river barges by an aunt who never trusted a lock. Owes the Ferrymen's Guild "
    "forty crowns, due at midwinter. Carries a bone-handled knife, ten yards of silk cord and a "
    "letter that she cannot read. Afraid of deep water, and hides it badly."
)


def hand_over_with_notes(app, name):
    app.tap("Save")
    expect(app.dialog).to_have_accessible_name(name)
    app.tap("Edit", "Send a copy")
    app.tick("Send the notes too")
    expect(app.page.get_by_role("checkbox", name="Send the notes too")).to_be_checked()


def test_a_full_character_is_scanned_from_a_360_px_screen(
    app, launch_chromium, new_phone, url, tmp_path
):
    app.example("Shapers").go("Party")
    app.tap("Scamp", "Edit")
    for place, name in enumerate(APTITUDES, start=4):
        app.tap("Add an Aptitude")
        app.fill(f"Aptitude {place} name", name)
        app.fill(f"Aptitude {place} points", str(place))
    app.fill("Notes", NOTES)
    hand_over_with_notes(app, "Scamp")
    expect(app.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    film = tmp_path / "screen.mjpeg"
    film.write_bytes(app.page.screenshot(type="jpeg", quality=70, animations="disabled") * 5)

    camera = ("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}")
    player = App.open(new_phone(launch_chromium(*camera), permissions=["camera"]), url)
    player.go("Party")
    player.tap("Join a table,", "Scan a QR code")
    expect(player.dialog).to_contain_text("Scamp joins the table")
    player.tap("Accept")
    expect(player.page.get_by_text("From another phone, just now")).to_be_visible()
    player.tap("Scamp", "Edit")
    expect(player.field("Notes")).to_have_value(NOTES)
    expect(player.field("Aptitude 10 name")).to_have_value("Étiquette")


def film_of(app):
    """Each picture of the code that is on screen, for some frames of a film."""
    pictures, code = {}, app.page.get_by_role("img", name="QR code")
    count = int(re.search(r"in (\d+) pictures", app.dialog.inner_text())[1])
    code.scroll_into_view_if_needed()
    while len(pictures) < count:
        before = code.inner_html()
        picture = app.page.screenshot(type="jpeg", quality=70)
        if before == code.inner_html():
            pictures[before] = picture
    return b"".join(picture * 5 for picture in pictures.values())


def test_with_no_network_a_call_goes_by_camera_and_its_answer_comes_back_by_link(
    app, launch_chromium, new_phone, url, tmp_path
):
    sockets = []
    app.page.on("websocket", sockets.append)
    app.example("Chaos").go("GM")
    app.tap("Mara: Red up", "New scene", "Call", "Show it as a code")
    expect(app.dialog).to_contain_text("pictures")
    (film := tmp_path / "screen.mjpeg").write_bytes(film_of(app))
    code = app.field("Link").input_value()
    app.tap("Close")

    camera = ("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}")
    player = App.open(new_phone(launch_chromium(*camera), permissions=["camera"]), url)
    player.menu("Receive")
    player.tap("Scan a QR code", "Join as Mara")
    expect(player.odds).to_contain_text("against 12")
    player.enter("9")
    player.page.goto(code)
    expect(player.toast).to_contain_text("Nothing new for Night shift.")
    player.menu("Sharing")
    player.tap("Share by code")

    app.menu("Shapers example")
    app.page.goto(player.field("Link").input_value())
    expect(app.toast).to_have_text("Night shift has the code's changes.")
    expect(app.page.get_by_role("group", name="Answers")).to_contain_text("Success by 4")
    assert sockets == []


def test_a_code_goes_as_a_file(app, new_phone, url):
    app.example("Chaos").go("Party")
    app.tap("Mara", "Edit")
    app.fill("Notes", random.Random(1).randbytes(3_000).hex())
    hand_over_with_notes(app, "Mara")
    file = app.download("Download the file")
    player = App.open(new_phone(), url)
    player.menu("Receive")
    player.upload(file)
    player.tap("Accept")
    expect(player.page.get_by_role("article", name="Mara")).to_be_visible()


def test_a_refused_camera_leaves_paste_and_a_bad_code_gets_a_message(app):
    app.menu("Receive")
    app.tap("Scan a QR code")
    expect(app.dialog).to_contain_text("Paste the code or link instead")
    app.fill("Code or link", "RW1.PDNK")
    app.tap("Read the code")
    expect(app.dialog.get_by_role("alert")).to_contain_text("cut off")


def test_a_camera_that_is_busy_is_not_called_refused(app):
    app.page.evaluate(
        """() => {
            const busy = new DOMException("", "NotReadableError");
            navigator.mediaDevices.getUserMedia = () => Promise.reject(busy);
        }"""
    )
    app.menu("Receive")
    app.tap("Scan a QR code")
    expect(app.dialog).to_contain_text("Another app may be using it")
