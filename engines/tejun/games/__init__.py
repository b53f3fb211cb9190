"""Games of moves. Each searches in its own way; they share the hint levels and the widgets."""
