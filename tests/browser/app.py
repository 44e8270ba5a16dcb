"""The app as a player handles it: by what is written on things."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import phones

SAMPLE = Path(__file__).parents[1] / "samples/format-1/backup.txt"


class App:
    def __init__(self, page):
        self.page = page
        self.result = page.get_by_role("status", name="Result")
        self.odds = page.locator(".odds")
        self.toast = page.locator(".toast p")
        self.dialog = page.locator("dialog[open]").last
        self.entries = page.get_by_role("list", name="Log").get_by_role("listitem")

    @classmethod
    def open(cls, context, url):
        return cls(phones.open_app(context, url))

    def reload(self):
        self.settle()
        self.page.reload()
        phones.wait_for_mark(self.page)

    def button(self, name, within=None):
        """The button whose name is `name`, or starts with it and a space."""
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        pattern = re.compile(rf"^{re.escape(name)}( |$)".replace("/", r"\/"))
        reachable = self.page.locator("body:not(:has(dialog[open])) *, dialog[open]:last-of-type *")
        return scope.get_by_role("button", name=pattern).and_(reachable).first

    def tap(self, *names, within=None):
        for name in names:
            self.settle()
            step = re.fullmatch(r"(.+): (\w+) (up|down)", name)
            if step and not self.page.locator(".meter", has_text=step[2]).count():
                is_check = self.page.locator("main > .bars").count()
                self.tap(step[2] if is_check else step[1])  # A track's buttons are on the sheet.
                self.button(name).click()
                self.tap("Close")
            else:
                self.button(name, within).click()

    def open_entry(self, words):
        self.settle()
        self.entries.filter(has_text=words).first.get_by_role("button").click()

    def settle(self):
        """Wait for Python's answer to the last tap, as a player's eye does."""
        expect(self.page.locator(".app[data-busy]")).to_have_count(0)

    def field(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True).last

    def fill(self, label, text):
        self.settle()
        self.field(label).fill(text)

    def tick(self, label):
        self.settle()
        self.page.get_by_role("checkbox", name=label).last.click()

    def pick(self, label, option):
        self.page.get_by_role("combobox", name=label).select_option(label=option)

    def unfold(self, summary):
        self.settle()
        self.page.locator("summary", has_text=summary).first.click()

    def go(self, screen):
        self.settle()
        self.page.get_by_role("link", name=screen, exact=True).click()

    def menu(self, item):
        self.page.locator(".table-name").click()
        expect(self.dialog).to_be_visible()
        self.tap(item)

    def example(self, game):
        self.go("Party")
        self.tap(f"{game} example")
        expect(self.page.locator(".meter, .level").first).to_be_visible()
        return self

    def _caption(self):
        return "".join(self.page.locator(".result .caption").all_text_contents())

    def rolling(self, action):
        """Do something that rolls, and wait for its result."""
        self.settle()
        before = self._caption()
        action()
        expect(self.page.locator(".result .caption")).not_to_have_text(before)

    def roll(self, name="Roll"):
        self.rolling(lambda: self.tap(name))

    def enter(self, *faces, opener="My dice"):
        def on_the_pad():
            self.tap(opener)
            for place, face in enumerate(faces):
                if len(faces) > 1:
                    expect(self.dialog).to_contain_text(f"{place + 1} of {len(faces)}")
                expect(self.dialog.locator(".keys").first).to_be_visible()
                if self.dialog.get_by_role("textbox").count():
                    self.key_in(face)
                else:
                    self.tap(face)

        self.rolling(on_the_pad)

    def key_in(self, face):
        """Two digits, on the keys of the tens die and the units die."""
        self.tap(f"{face[0]}0", within="Tens die")
        self.tap(face[1], within="Units die")
        self.tap("Enter")

    def expect_meter(self, reading):
        expect(self.page.locator(".meter, .level", has_text=reading).first).to_be_visible()

    def expect_mark(self, text):
        expect(self.page.locator(".mark")).to_have_text(text, timeout=45_000)

    def go_live(self, relay=""):
        """Gives the invite's link. With no `relay`, the app must have been served with one."""
        self.go("Party")
        self.tap("Invite")
        if relay:
            self.unfold("Relays")
            self.fill("Relays to use", relay)
        self.tap("Go live")
        link = self.invite_link()
        self.tap("Close")
        return link

    def invite_link(self):
        return self.page.get_by_role("link", name="Invite link").get_attribute("href")

    def expect_log(self, count):
        self.go("Log")
        expect(self.entries).to_have_count(count)

    def download(self, name):
        with self.page.expect_download() as downloading:
            self.tap(name)
        return downloading.value.path().read_bytes()

    def back_up(self):
        self.menu("Saved data")
        backup = self.download("Download a backup")
        self.tap("Yes, it is saved", "Close", "Close")
        return backup

    def upload(self, content, name="backup.txt"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.dialog.locator("input[type=file]").set_input_files(file)

    def restore(self, content):
        self.menu("Saved data")
        self.upload(content)
        expect(self.dialog).to_contain_text("What will change")
        self.tap("Restore")
        expect(self.toast).to_have_text("Restored.")

    def in_storage(self, body, argument=None):
        """Run JS with `db`, the app's database, and `done`, which awaits a request."""
        return self.page.evaluate(
            f"""async (argument) => {{
                const done = (request) => new Promise((resolve, reject) => {{
                    request.onsuccess = () => resolve(request.result);
                    request.onerror = () => reject(request.error);
                }});
                const name = `rollwise:${{location.pathname}}:tables`;
                const db = await done(indexedDB.open(name));
                const store = (name) => db.transaction(name, "readwrite").objectStore(name);
                try {{ {body} }} finally {{ db.close(); }}
            }}""",
            argument,
        )
