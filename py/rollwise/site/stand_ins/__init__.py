"""Small modules that go into the browser's library, under the names in `bytecode.STAND_INS`.

Most replace one that Pyodide's start-up imports and never uses. Between them, those bring in
asyncio, ssl, subprocess, logging, tempfile and zipfile.
"""
