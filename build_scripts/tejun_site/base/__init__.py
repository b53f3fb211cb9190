"""What the whole builder shares: the parts of a site, its files, styles and error advice."""
