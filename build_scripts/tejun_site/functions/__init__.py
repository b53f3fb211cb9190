"""Template functions.

A module's `functions(page)` gives the names that it adds. Its `finish(page, markdown)`, if it has
one, rewrites the article after Jinja. A module whose `functions` ends by returning a dict written
out in full is imported only for the articles that use it.
"""
