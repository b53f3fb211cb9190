"""From explainers to the Markdown under `docs/`."""
