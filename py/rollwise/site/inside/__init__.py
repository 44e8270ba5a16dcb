"""Scripts that run inside Pyodide at build time, since bytecode belongs to its interpreter."""
