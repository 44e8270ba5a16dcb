"""The example game, built in from its folder and played."""

from playwright.sync_api import expect

from rollwise.site import builder
from tests.browser.app import App
from tests.browser.pages import Pages
from tests.test_games import EXAMPLE


def test_it_rolls_and_its_table_outlasts_a_build_without_it(new_phone, site):
    with_it = builder.build(games=[EXAMPLE])
    with Pages(with_it) as host:
        app = App.open(new_phone(service_workers="block"), host.url).example("Lantern")
        expect(app.odds).to_contain_text("7 or more 83%")
        expect(app.button("Roll")).to_have_css("background-color", "rgb(138, 74, 6)")
        app.enter("1", "3")
        expect(app.result).to_contain_text("Miss")
        app.expect_meter("Oil 4/5")

        host.deploy(site)
        app.reload()
        expect(app.page.get_by_role("alert")).to_contain_text("does not have")
        assert app.back_up().count(b'"oil":4') == 2

        host.deploy(with_it)
        app.reload()
        app.tap("Undo")
        app.expect_meter("Oil 5/5")
