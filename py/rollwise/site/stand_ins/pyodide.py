"""Every call is synchronous, so no event loop is started."""

from pyodide_js._api import scheduleCallback  # noqa: F401 (a snapshot expects Python to hold it)
