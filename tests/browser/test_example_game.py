"""The example game, built in from its folder and played."""

from playwright.sync_api import expect

from rollwise.site import builder
from tests.browser import phones
from tests.browser.app import App
from tests.browser.pages import Pages
from tests.browser.test_snapshot import relaunch, run_python, was_restored
from tests.site.test_game_packages import SOURCE, wheel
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


def test_after_a_warm_start_it_can_still_read_its_files_and_import(new_phone, tmp_path):
    # Only the build's trial amends a roll, so `colorsys` is shipped but is not in the snapshot.
    late = "def amend(attempt, by):\n    import colorsys\n    return attempt\n"
    source = late + SOURCE.replace("settle=settle", "settle=settle, amend=amend")
    game = wheel(tmp_path, source, more={"omens.txt": "A crow lands."})
    with Pages(builder.build(games=[game])) as host:
        page = phones.open_app(new_phone(), host.url)
        phones.wait_until_saved(page)
        relaunch(page)
        assert was_restored(page)
        assert not run_python(page, "'colorsys' in sys.modules")
        assert run_python(page, "import colorsys; colorsys.rgb_to_hsv(0, 0, 1)[2]") == 1
        read = "sys.modules['lantern'].__loader__.get_data('omens.txt').decode()"
        assert run_python(page, read) == "A crow lands."
