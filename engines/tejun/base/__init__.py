"""What everything rests on: errors, budgets, words, and SVG and HTML."""
