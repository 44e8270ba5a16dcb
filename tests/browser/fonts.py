"""Keeps the installed fonts from the browsers, wherever they find fonts by fontconfig."""

import os
from pathlib import Path


def environment():
    """This process's environment, with the pinned font as the only one."""
    return os.environ | {"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))}
