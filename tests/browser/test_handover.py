"""Passing things between two phones."""

import random

from playwright.sync_api import expect

from tests.browser.app import App

APTITUDES = ["Swordplay", "Riding", "Tracking", "Herbalism", "Deception", "Swimming", "Étiquette"]
NOTES = (
    "Raised on the river barges by an aunt who never trusted a lock. Owes the Ferrymen's Guild "
    "forty crowns, due at midwinter. Carries a bone-handled knife, ten yards of silk cord and a "
    "letter that she cannot read. Afraid of deep water, and hides it badly."
)


def hand_over(app, name):
    app.tap(name)
    expect(app.field("Name")).to_have_value(name)
    app.tap("Hand over")
    shared = link(app)
    app.tap("Close")
    return shared


def hand_over_with_notes(app, name):
    app.tap("Save")
    expect(app.dialog).to_have_count(0)
    app.tap(name, "Hand over")
    app.tick("Send the notes too")
    expect(app.page.get_by_role("checkbox", name="Send the notes too")).to_be_checked()


def link(app):
    shared = app.field("Link").input_value()
    app.tap("Close")
    return shared


def test_a_full_character_is_scanned_from_a_360_px_screen(
    app, launch_chromium, new_phone, url, tmp_path
):
    app.example("Shapers").go("Party")
    app.tap("Scamp")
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
    player.tap("Receive", "Scan a QR code")
    expect(player.dialog).to_contain_text("Scamp joins the table")
    player.tap("Accept")
    expect(player.page.get_by_text("From another phone, just now")).to_be_visible()
    player.tap("Scamp")
    expect(player.field("Notes")).to_have_value(NOTES)
    expect(player.field("Aptitude 10 name")).to_have_value("Étiquette")


def test_links_bring_a_character_its_update_and_a_called_check(app, new_phone, url):
    app.example("Chaos").go("Party")
    player = App.open(new_phone(), hand_over(app, "Mara"))
    player.tap("Accept")
    player.expect_meter("Red 1")
    assert player.page.url == f"{url}#party"

    app.tap("Mara: Red up")
    app.expect_meter("Red 2")
    player.page.goto(hand_over(app, "Mara"))
    expect(player.dialog).to_contain_text("Red damage 1 → 2")
    player.tap("Accept")
    player.expect_meter("Red 2")

    app.go("GM")
    app.tap("New scene")
    app.fill("Target", "14")
    app.tap("Call this check")
    player.tap("Receive")
    player.fill("Code or link", link(app).replace("A", "A\n"))
    player.tap("Read the code")
    expect(player.odds).to_contain_text("Target 16 20%")
    expect(player.page.locator(".table-name")).to_contain_text("scene 2")
    expect(app.page.locator(".figure").nth(1)).to_have_text("20%")


def test_what_does_not_fit_goes_as_a_file(app, new_phone, url):
    app.example("Chaos").go("Party")
    app.tap("Mara")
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
