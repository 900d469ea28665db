"""The table page with no server: a static app that runs this package under Pyodide."""
