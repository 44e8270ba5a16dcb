"""WebKitGTK, the engine of Safari, driven by Selenium on a virtual screen."""

import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import fonts

MISSING = "WebKit was left out: it needs the Debian packages webkit2gtk-driver and xvfb."


def is_installed():
    return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


@contextmanager
def virtual_screen():
    """Start Xvfb on a free display, and yield that display's name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def browser():
    """A Selenium driver with a fresh profile and a narrow window."""
    with virtual_screen() as display:
        environment = fonts.environment() | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            driver.set_window_size(400, 800)
            yield driver


def until(driver, expression, seconds=60):
    """Wait for a JS expression, which may use `await`, to be true, and return its value."""
    script = f"return (async () => {expression})()"
    return WebDriverWait(driver, seconds, 0.1).until(lambda _: driver.execute_script(script))


def wait_for_mark(driver, name="rollwise:ready"):
    """Wait for a performance mark, and return its milliseconds since the navigation began."""
    return until(driver, f"performance.getEntriesByName('{name}')[0]?.startTime")
