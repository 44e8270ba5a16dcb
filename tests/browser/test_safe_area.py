"""Nothing to tap lies under a notch or the home bar."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import App

UPRIGHT = {"top": 47, "right": 0, "bottom": 34, "left": 0}
SIDEWAYS = {"top": 0, "right": 59, "bottom": 21, "left": 59}
TABLET = {"top": 24, "right": 0, "bottom": 20, "left": 0}

GAPS = """(elements) => elements.map((element) => {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    return { top, right: innerWidth - right, bottom: innerHeight - bottom, left };
})"""


def gaps(locator):
    """How far each element is from each edge of the screen."""
    expect(locator.first).to_be_attached()
    return locator.evaluate_all(GAPS)


def intrusions(locator, insets):
    """The edges at which some element leaves the safe area."""
    return {edge for gap in gaps(locator) for edge in insets if gap[edge] < insets[edge] - 0.5}


@pytest.mark.parametrize(
    ("width", "height", "text", "insets"),
    [
        (390, 844, "100%", UPRIGHT),
        (360, 640, "200%", UPRIGHT),
        (640, 360, "100%", SIDEWAYS),
        (844, 390, "200%", SIDEWAYS),
        (1024, 600, "100%", TABLET),
    ],
    ids=["upright", "upright, large text", "sideways", "sideways, large text", "tablet"],
)
def test_the_dock_a_sheet_and_a_toast_keep_to_the_safe_area(
    new_phone, url, width, height, text, insets
):
    phone = new_phone(viewport={"width": width, "height": height}, reduced_motion="reduce")
    app = App.open(phone, url).example("Shapers")
    page = app.page
    phone.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)

    page.evaluate("scrollTo(0, 0)")
    found = {"dock": intrusions(page.locator(".actions button"), insets)}
    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    found["links"] = intrusions(page.locator("nav a"), insets)
    app.tap("Pin this")
    found["toast"] = intrusions(app.toast, insets)

    app.go("Party")
    app.tap("Byron", "Edit")
    expect(app.field("Name")).to_have_value("Byron")
    for end, offset in (("top", 0), ("bottom", 100_000)):
        app.dialog.locator(".dialog-body").evaluate("(body, top) => body.scrollTo({ top })", offset)
        found[f"sheet's {end}"] = intrusions(
            app.dialog.locator(".dialog-top > *, .footer > *"), insets
        )
        # The form must not show through beneath the Save bar.
        [bar], [dialog] = gaps(app.dialog.locator(".footer")), gaps(app.dialog)
        found[f"gap at the sheet's {end}"] = int(bar["bottom"] - dialog["bottom"])
    assert {place: fault for place, fault in found.items() if fault} == {}
