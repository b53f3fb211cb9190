"""Slow experiments, run once and stored beside their explainer."""
