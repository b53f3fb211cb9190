"""One folder for each logic puzzle. Slitherlink, Sudoku and Kojun have tuned engines."""
