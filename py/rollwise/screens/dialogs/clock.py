from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.drafts import save_edits
from rollwise.table import clocks
from rollwise.widgets import Button, Dialog, Stepper, TextField, Toggle, flat, group


@action
def open_clock(app: App, scene: str, clock: str) -> None:
    opened = app.open(clock_form, clocks.clock_form(app.tx, scene, clock), scene=scene, clock=clock)
    opened.opened = opened.values


@dialog()
def clock_form(app: App, scene: str, clock: str) -> Dialog:
    fields, save = app.fields(), call(save_clock, scene=scene, clock=clock)
    children = flat(
        TextField(fields["name"], "Name", placeholder="Such as The gap"),
        group(
            "pair",
            Stepper(fields["at"], "Stands at", least=0),
            Stepper(fields["most"], "Out of", least=0, placeholder="no end"),
        ),
        Toggle(fields["shown"], "Show it to the players"),
        fields.stray_error(),
        group(
            "footer",
            bool(clock)
            and Button("Remove", call(remove_clock, scene=scene, clock=clock), "danger"),
            Button("Save", save, "primary"),
        ),
    )
    return Dialog("Clock" if clock else "New clock", children, save)


@action
def save_clock(app: App, scene: str, clock: str) -> None:
    save_edits(app, clocks.save_clock, scene=scene, clock=clock)
    app.close()


@action
def remove_clock(app: App, scene: str, clock: str) -> None:
    app.say(app.run(clocks.remove_clock, scene=scene, clock=clock))
    app.close()
