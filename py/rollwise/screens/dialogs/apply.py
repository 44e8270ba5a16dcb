"""Taking what dice showed as damage or healing."""

from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import TARGET, tag_names
from rollwise.storage.schema import Entry
from rollwise.table import tracks
from rollwise.widgets import Button, Choice, Dialog, Option, Stepper, Toggle, flat, group
from rollwise.wording import number


def apply_button(app: App, entry: Entry) -> Button | None:
    total = tracks.total_of(entry)
    if total is None or not (app.has_party and app.own_roster and app.game.sheets.tracks):
        return None
    keys, own = [each.key for each in tracks.takes_damage(app.tx)], app.own_roster
    target = (app.recall(TARGET, dict[str, str]) or {}).get(entry.stamp)
    values = {
        "ids": [each.id for each in own if each.id == target or (len(own) == 1 and not target)],
        "track": keys[0],
        "amount": str(max(total, 0)),
    }
    return Button(
        "Apply to…", opens(targets, values, roll=entry.number), "offer", tag=number(total)
    )


@dialog()
def targets(app: App, roll: int) -> Dialog:
    fields, tx = app.fields(), app.tx
    kinds = {each.key: each for each in tracks.takes_damage(tx)}
    chosen = kinds[fields.value("track")]
    cast = tx.present([each.id for each in app.own_in_scene])
    tags = tag_names(app, [each.id for each in cast])
    chips = (
        Toggle(
            fields.quiet("ids"),
            each.name,
            note=" · ".join([chosen.level(each.sheet).reading, *tags[each.id]]),
            style="chip",
            item=each.id,
            avatar=app.avatar(each.id),
        )
        for each in cast
    )
    options = [Option(key, each.name) for key, each in kinds.items()]
    children = flat(
        group("targets", chips, label="To whom"),
        fields.error("ids"),
        len(kinds) > 1 and Choice(fields["track"], "Track", options),
        Stepper(fields["amount"], "Amount", steps=(1, 5), least=0),
        fields.stray_error(),
        group(
            "footer",
            Button("Heal", call(apply_dice, roll=roll, heals=True)),
            Button("Damage", call(apply_dice, roll=roll, heals=False), "primary"),
        ),
    )
    return Dialog(f"Apply {tx.entry(roll).title}", children)


@action
def apply_dice(app: App, roll: int, heals: bool) -> None:
    values = app.dialog.values
    ids = [who for who in values["ids"] if who in app.tx.party]
    app.say(app.run(tracks.apply_dice, number=roll, heals=heals, **values | {"ids": ids}))
    app.go(app.place.screen)
