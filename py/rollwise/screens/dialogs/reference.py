from rollwise.screens.app import App, dialog
from rollwise.widgets import Dialog, Text, flat, group


@dialog()
def reference(app: App, first: str) -> Dialog:
    """`first` is the topic of the check on screen, which goes to the top."""
    topics = sorted(app.game.reference, key=lambda topic: topic.key != first)
    sections = (group("topic", Text(t.title, "heading"), map(Text, t.paragraphs)) for t in topics)
    return Dialog(f"{app.game.title} rules", flat(sections))
