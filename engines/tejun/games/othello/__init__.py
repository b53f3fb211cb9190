"""Othello: rules, search, reasons and pictures."""
