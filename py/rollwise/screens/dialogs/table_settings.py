from rollwise.fields import Fields
from rollwise.game import TableRule
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.merge_names import names_to_merge
from rollwise.screens.drafts import save_edits
from rollwise.storage.schema import Table
from rollwise.table import tables
from rollwise.widgets import (
    Button,
    Choice,
    Dialog,
    Job,
    Option,
    Stepper,
    Text,
    TextField,
    Widget,
    flat,
    group,
    hint,
)

_WARNING = "Its characters and its whole log go with it. Only a backup can bring them back."
_ONLY_HERE = "It goes from this phone, with your private notes. The other phones keep theirs."


@action
def open_table_settings(app: App) -> None:
    opened = app.open(table_settings, tables.table_form(app.tx))
    opened.opened = opened.values


@dialog()
def table_settings(app: App) -> Dialog:
    fields, table = app.fields(), app.tx.table
    title = f"Delete {table.name}?"
    delete = opens(
        confirm,
        title=title,
        lines=[_ONLY_HERE if table.sharing else _WARNING],
        verb="Delete for good",
        then=call(erase_table),
    )
    erases = Button("Delete the table", delete, "danger")
    if not app.is_gm:
        rules = (Text(value, lead=name) for name, value in tables.facts(table).items())
        return Dialog("Table settings", flat(hint("The GM sets these."), rules, erases))
    rows = app.game.sheets.open_list if app.has_party else None
    plural = rows.plural if rows else ""
    merges = opens(names_to_merge, {"old": "", "new": ""}, plural=plural)
    children = flat(
        TextField(fields["name"], "Name"),
        (
            (
                Text(f"{game.title} table rules", "heading"),
                (_rule(fields, r) for r in game.table_rules),
            )
            for game in tables.games_at(table)
            if game.table_rules
        ),
        bool(rows) and Button(f"Merge two {plural}", merges),
        fields.stray_error(),
        group(
            "footer",
            erases,
            Button("Save", call(save_table), "primary"),
        ),
    )
    return Dialog("Table settings", children, call(save_table))


def _rule(fields: Fields, rule: TableRule) -> Widget:
    field = fields[f"rules.{rule.key}"]
    if not rule.choices:
        return Stepper(field, rule.name, least=0, placeholder="", hint=rule.explanation)
    options = [Option(str(value), label) for value, label in rule.choices]
    return Choice(field, rule.name, options, hint=rule.explanation)


@action
def save_table(app: App) -> None:
    save_edits(app, tables.edit_table)
    app.go(app.place.screen)


@action
def erase_table(app: App) -> None:
    app.start(Job("erase_table", {"table": app.device.table}, call(erased)))


@action
def erased(app: App) -> None:
    app.switch_to(Table.id)
