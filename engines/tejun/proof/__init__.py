"""Traces, and the checker that holds them to a puzzle's rules. It imports no reasoning."""
