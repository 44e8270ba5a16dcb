"""The one piece of advice that an iPhone needs before anything is saved."""

from rollwise.screens.app import App
from rollwise.widgets import Text, Widget, group

_WHY = (
    "tap Share, then Add to Home Screen. The installed app cannot see what this tab saves, and "
    "Safari clears a tab's data after 7 days away."
)


def install_tip(app: App) -> Widget | None:
    tip = Text(_WHY, lead="Install before you make a character:")
    return group("prompt", tip) if app.device.iphone_tab else None
