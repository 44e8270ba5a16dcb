"""Timing, from inside the page, how long an action takes to show."""

import time
from statistics import quantiles

FRAME_MS = 1000 / 60

# Taps are delivered at the start of a frame, so the clock starts there too. It stops at the first
# frame that has the change, and `dom` is when the change was made and laid out.
TIME = """([action, watched]) => new Promise((resolve) => requestAnimationFrame(() => {
    const read = () => [...document.querySelectorAll(watched)].map((e) => e.textContent).join();
    const [before, start] = [read(), performance.now()];
    const observer = new MutationObserver(() => {
        if (read() === before || !read()) return;
        observer.disconnect();
        document.body.offsetHeight;
        const dom = performance.now() - start;
        requestAnimationFrame(() => resolve({ dom, frame: performance.now() - start }));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    const target = [...document.querySelectorAll(action.on)]
        .find((each) => (each.ariaLabel ?? each.textContent).trim().startsWith(action.name));
    if (action.text === undefined) return target.click();
    target.value = action.text;
    target.dispatchEvent(new Event("input"));
}))"""

# From the start of the frame that delivers the tap, until Python's answer has been painted.
UNTIL_PAINTED = """(target, text) => new Promise((resolve) => requestAnimationFrame(() => {
    const [start, app] = [performance.now(), document.querySelector(".app")];
    new MutationObserver((_, observer) => {
        if (app.hasAttribute("data-busy")) return;
        observer.disconnect();
        const painted = () => resolve(performance.now() - start);
        requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
    }).observe(app, { attributes: true });
    if (text === null) return target.click();
    target.value = text;
    target.dispatchEvent(new Event(target.options ? "change" : "input"));
}))"""

# Both pages are on one machine, so they share a clock.
WATCH = """([watched, text]) => {
    const read = () => document.querySelector(watched)?.textContent ?? "";
    const before = read();
    window.seen = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`Still no “${text}”`)), 30_000);
        new MutationObserver((_, observer) => {
            if (text ? !read().includes(text) : read() === before) return;
            observer.disconnect();
            resolve(Date.now());
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
}"""

AT_REST = """async () => {
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    for (const _ of [1, 2]) await new Promise((resolve) => requestIdleCallback(resolve));
}"""

WATCH_FOR_FREEZES = """() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
        longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
}"""


def timed(action, *arguments):
    """From outside the page."""
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000


def tap(app, name, watched, rest_ms=40):
    app.page.wait_for_timeout(rest_ms)
    return app.page.evaluate(TIME, [{"on": "button, a", "name": name}, watched])


def type_in(app, label, text, watched):
    app.page.wait_for_timeout(40)
    return app.page.evaluate(TIME, [{"on": "input", "name": label, "text": text}, watched])


def roll(app, name="Roll", rest_ms=350):
    return tap(app, name, ".result .caption", rest_ms)


def frames_at_p95(timings):
    return round(quantiles([timing["frame"] for timing in timings], n=20)[-1] / FRAME_MS, 1)
