"""What two-player games share: the search, the commands and the play widget."""
