"""A fight of 30, and a campaign of 200 scenes"""

from statistics import median

from tests.bench import campaign, hands, stopwatch
from tests.bench.measure_launch import launch
from tests.bench.rig import Row, alternate
from tests.table.evening import Evening

NOTES = "The miller has not been seen since the flood, and the wheel turns at night. " * 12


def prepared(scenes):
    """The example's scene has begun, with 30 in it."""
    table = Evening("shapers", with_scene=True)
    opened = {"name": "The toll bridge", "gm_notes": table.scenes["tollbridge"]["gm_notes"]}
    table.call("edit_scene", scene="tollbridge", opened=opened, form=opened | {"gm_notes": NOTES})
    for _ in range(scenes - 1):
        table.call("duplicate_scene", scene="tollbridge")
    table.call("new_scene", scene="tollbridge")
    sheet = table.call("character_form", who=table.id("Captain Voss"))["sheet"]
    table.npc("Soldier ×23", sheet=sheet | {"full_health": {"physical": "900"}})
    return table.backup()


def rows(name, timings):
    yield Row(f"{name}, median", median(each["dom"] for each in timings), "ms")
    yield Row(f"{name}, p95", stopwatch.frames_at_p95(timings), "frames", at_most=2)


def apply(app):
    hands.OnThePage(app).tap("Knife", "Apply to…", "Soldier 7")
    return stopwatch.tap(app, "Damage", ".turns", rest_ms=200)


def fight(app):
    app.go("GM")
    app.tap("Turns")
    app.fill("Scamp's total", "99")
    first = stopwatch.tap(app, "Roll initiative", ".turns", rest_ms=350)
    yield Row("Rolling initiative", first["dom"], "ms")
    yield from rows("Apply", [apply(app) for _ in range(20)])
    turns = [stopwatch.tap(app, "Next turn", "[aria-current=true]", 100) for _ in range(30)]
    yield from rows("Next turn", turns)


def measure(rig):
    with rig.app() as many, rig.app() as one:
        for app, count in ((many, 200), (one, 1)):
            campaign.restore(app, prepared(count))
        yield from fight(many)
        opening = stopwatch.tap(many, "Scenes", "main .line", rest_ms=350)
        yield Row("Opening the list of scenes", opening["dom"], "ms")
        many.tap("Turns", "End turns")
        many.settle()

        def launcher(app):
            context, _ = app.page.context, app.page.close()
            return lambda: {app: launch(context, rig.url, "rollwise:ready")["rollwise:ready"]}

        ms = alternate(launcher(many), launcher(one), rounds=5)
    yield Row("Launch with 200 scenes, against one", ms[many] / ms[one], "×", at_most=1.05)
