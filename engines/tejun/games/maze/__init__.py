"""Mazes and delivery rounds: hints from distance maps, built once from each goal."""
