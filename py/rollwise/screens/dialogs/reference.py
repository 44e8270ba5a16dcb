from rollwise.screens.app import App, dialog, opens
from rollwise.widgets import Button, Dialog, Text, flat, group


@dialog()
def reference(app: App, first: str) -> Dialog:
    """`first` is the topic of the check on screen, which goes to the top."""
    topics = sorted(app.game.reference, key=lambda topic: topic.key != first)
    sections = (group("topic", Text(t.title, "heading"), map(Text, t.paragraphs)) for t in topics)
    return Dialog(f"{app.game.title} rules", flat(sections))


def rules_button(app: App, topic: str = "") -> Button:
    return Button("Rules", opens(reference, first=topic or app.topic), icon="rules")
