"""Gives a new profile the quick launch of one that has visited before, which most tests want."""

import base64
import json

from rollwise.site import files
from rollwise.site.cache import cached
from rollwise.site.project import Project
from tests.browser import phones
from tests.browser.pages import Pages
from tests.site.shipped import named

_READ_SNAPSHOT = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => /snapshot$/.test(name)));
    const [response] = await cache.matchAll();
    const reader = new FileReader();
    reader.readAsDataURL(await response.blob());
    await new Promise((resolve) => { reader.onload = resolve; });
    return [response.headers.get("blocks"), reader.result.split(",")[1]];
}"""


def with_snapshot(site, browser):
    """The site with a worker that finds a snapshot on the host, as if in the device's cache."""

    def make():
        with Pages(site) as pages, browser.new_context(**phones.PHONE) as context:
            phones.wait_until_saved(page := phones.open_app(context, pages.url))
            blocks, memory = page.evaluate(_READ_SNAPSHOT)
        return {"blocks": blocks.encode(), "memory": base64.b64decode(memory)}

    worker = named(site, "assets/worker-")
    key = files.digest(site[worker], browser.version.encode())
    made = cached(Project.find(), "snapshot", key, make)
    headers = json.dumps({"blocks": made["blocks"].decode()})
    found = f'new Response((await fetch("snapshot.zip")).body, {{ headers: {headers} }})'
    finder = (
        f'Object.defineProperty(self, "caches", {{ value: {{ match: async () => {found} }} }});'
    )
    return site | {worker: finder.encode() + site[worker], "assets/snapshot.zip": made["memory"]}
