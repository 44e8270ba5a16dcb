"""Layout is tested in one wide font, whatever is installed."""

import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Fonts are pinned only on Linux.")

# DejaVu Sans has digits of 1303 units in 2048, and 1425 in bold.
WIDTHS = [636, 696]

MEASURE = """["system-ui", "serif", "Liberation Sans"].map((family) => [400, 700].map((weight) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${weight} 100px ${family}`;
    return pen.measureText("0123456789").width;
}))"""


def test_chromium_has_only_the_pinned_font(new_phone):
    assert new_phone().new_page().evaluate(MEASURE) == [pytest.approx(WIDTHS, abs=5)] * 3


def test_webkit_has_only_the_pinned_font(webkit):
    assert webkit.execute_script(f"return {MEASURE}") == [pytest.approx(WIDTHS, abs=5)] * 3
