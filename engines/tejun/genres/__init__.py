"""One folder for each genre that is declared through `tejun.author` alone."""
