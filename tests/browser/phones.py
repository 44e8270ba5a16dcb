"""Phone-sized browser profiles that notice what must never happen."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# A name that leads to the test's own server, but that browsers do not trust as they do localhost.
INSECURE_HOST = "table.test"
OWN_HOSTS = {"127.0.0.1", "localhost", INSECURE_HOST}
LOOPBACK_ONLY = (
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND,"
    " EXCLUDE localhost, EXCLUDE 127.0.0.1"
)

RAISE_ON_CSP_VIOLATION = """
    addEventListener("securitypolicyviolation", (event) => {
        throw new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`);
    });
"""


def guard(context, faults):
    """Add to `faults` each uncaught error, CSP violation and request to another host."""

    def check_host(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https", "ws", "wss") and address.hostname not in OWN_HOSTS:
            faults.append(f"Asked another host for {request.url}")

    context.add_init_script(RAISE_ON_CSP_VIOLATION)
    context.on("weberror", lambda event: faults.append(event.error.stack or event.error.message))
    context.on("request", check_host)
    context.on("page", lambda page: page.on("websocket", check_host))


def never_save(context, url):
    """Leave the app at `url` "saving for offline", with no service worker and no snapshot.

    Playwright's own way to block service workers would have the app report a failure.
    """
    context.add_init_script(
        f"""if (location.href.startsWith({json.dumps(url)})) {{
            navigator.serviceWorker.register = () => new Promise(() => {{}});
        }}"""
    )


def wait_for_mark(page, name="rollwise:ready"):
    """Wait for a performance mark, and return its milliseconds since the navigation began."""
    return until(page, "name => performance.getEntriesByName(name)[0]?.startTime", name)


def until(page, function, argument=None, seconds=45):
    """Wait for a JS function, which may be async, to give something true, and return that.

    Playwright's own `wait_for_function` evaluates strings in the page, which the CSP forbids.
    """
    return page.evaluate(
        f"""async ([argument, seconds]) => {{
            const end = performance.now() + seconds * 1000;
            while (performance.now() < end) {{
                const value = await ({function})(argument);
                if (value) return value;
                await new Promise((resolve) => setTimeout(resolve, 50));
            }}
            throw new Error(`Still not so after ${{seconds}} s: ${{{function}}}`);
        }}""",
        [argument, seconds],
    )


def open_app(context, url):
    """A new page, with Python's first odds on screen."""
    page = context.new_page()
    page.goto(url)
    wait_for_mark(page)
    return page


def wait_until_saved(page):
    """Wait until the app is on the device, snapshot and all."""
    expect(page.get_by_text("ready offline").first).to_be_attached(timeout=60_000)


def wait_for_result(page):
    expect(page.get_by_role("status", name="Result")).to_contain_text(re.compile(r"\d"))


def open_log(page):
    """Go to the log, and return its entries."""
    page.get_by_role("link", name="Log", exact=True).tap()
    return page.get_by_role("list", name="Log", exact=True).get_by_role("listitem")


def python_worker(page):
    """The worker that answers the page's calls."""
    return [worker for worker in page.workers if _answers_calls(worker)][-1]


def _answers_calls(worker):
    try:
        return worker.evaluate("'pyodide' in self")
    except Error:  # The worker that makes the snapshot may end at any moment.
        return False


def heap_bytes(page):
    """The size of Python's wasm memory."""
    return python_worker(page).evaluate("pyodide._module.HEAP8.length")
