"""The Python that runs in the page: Pyodide, the bundles that it loads, and its start-up."""
