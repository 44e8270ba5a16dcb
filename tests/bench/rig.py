"""What every part of the benchmark is given, and what it gives back."""

import shutil
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright

from rollwise.site.files import Files
from tests.browser import chromium, phones
from tests.browser.app import App

# A first visit lasts at least this long, which lets the browser save its compiled code.
SETTLE_MS = 5000
PATIENCE_MS = 120_000
MB = 1_000_000


@dataclass(frozen=True)
class Row:
    """One figure, and perhaps a target for it."""

    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    def __str__(self):
        figure = f"{self.name:<62}{self.value:>10,.{0 if self.value >= 100 else 2}f} {self.unit:<7}"
        if self.at_least is not None:
            return f"{figure}at least {self.at_least:g}: {_verdict(self.value >= self.at_least)}"
        if self.at_most is not None:
            return f"{figure}at most {self.at_most:g}: {_verdict(self.value <= self.at_most)}"
        return figure.rstrip()


@dataclass(frozen=True)
class Figures:
    """One line of a table: its headings, or its numbers."""

    name: str
    cells: list[float] | list[str]

    def __str__(self):
        cells = (e if isinstance(e, str) else f"{e:,.{0 if e >= 10 else 2}f}" for e in self.cells)
        return f"{self.name:<62}{''.join(f'{each:>10}' for each in cells)}"


def side_by_side(title, measure_page, measure_cpython, inputs):
    """Each measure is given a small input and a large one, and gives milliseconds by name."""
    columns = [measure(each) for measure in (measure_page, measure_cpython) for each in inputs]
    yield Figures(f"{title}, in ms", ["Page", "large", "CPython", "large"])
    for name in columns[0]:
        yield Figures(name, [each[name] for each in columns])


def _verdict(met):
    return "met" if met else "MISSED"


@dataclass(frozen=True)
class Rig:
    playwright: Playwright
    site: Files
    url: str

    @contextmanager
    def phone(self, like=None):
        """A profile on disk, fresh or copied. A private one keeps its caches in memory."""
        with TemporaryDirectory() as profile:
            if like:
                shutil.copytree(like, profile, dirs_exist_ok=True)
            with self._open(profile) as context:
                yield context

    def untimed_browser(self):
        """For phones whose speed is not measured: they start sooner in it."""
        path, arguments = self._command
        return self.playwright.chromium.launch(
            executable_path=path, args=[*arguments, chromium.UNOPTIMISED_WASM]
        )

    def _open(self, profile):
        path, arguments = self._command
        return self.playwright.chromium.launch_persistent_context(
            profile, executable_path=path, args=arguments, **phones.PHONE
        )

    @cached_property
    def _command(self):
        path = chromium.find(self.playwright)
        return path, [phones.LOOPBACK_ONLY, chromium.without_unused_features(self.playwright, path)]

    @cached_property
    def _after_a_visit(self):
        profile = TemporaryDirectory()
        with self._open(profile.name) as context:
            install(context, self.url)
        return profile

    def visited(self):
        """A phone that has the app saved."""
        return self.phone(like=self._after_a_visit.name)

    @contextmanager
    def app(self):
        with self.visited() as context:
            context.set_default_timeout(PATIENCE_MS)
            yield App.open(context, self.url)


def install(context, url):
    """Make a first visit and let all its work finish, so that later launches are cached ones."""
    page = phones.open_app(context, url)
    phones.wait_until_saved(page)
    page.wait_for_timeout(SETTLE_MS)
    # Until the service worker stops, the file with the compiled wasm is open and unfinished.
    stop_service_worker(page)


def stop_service_worker(page):
    """As Chromium does by itself after 30 idle seconds, unless it is being driven."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()
    page.wait_for_timeout(500)


def alternate(*runs, rounds=9):
    """Take turns at some functions that each give named timings, and return all their medians."""
    timings = {}
    for _ in range(rounds):
        for run in runs:
            for name, value in run().items():
                timings.setdefault(name, []).append(value)
    return {name: median(values) for name, values in timings.items()}
