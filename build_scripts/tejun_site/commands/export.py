"""`tejun export`: one of a site's articles, for a blog."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from tejun.base.words import languages
from tejun_site.articles.render import BuildFailed
from tejun_site.base.project import Project
from tejun_site.commands.site import expect_explainers
from tejun_site.commands.walkthrough import add_blog_flags, web_address, write_post
from tejun_site.publishing.article import Article
from tejun_site.publishing.blogs import BLOGS
from tejun_site.publishing.post import Destination, Post


def export(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("slug", metavar="SLUG", help="the explainer's folder in explainers/")
    parser.add_argument("--out", metavar="DIR", required=True, help="such as the blog's repository")
    add_blog_flags(parser, default="markdown")
    parser.add_argument("--lang", choices=languages(), help="default: the site's first")
    parser.add_argument("--url", type=web_address, help="of the published site; default: site_url")
    given, project = parser.parse_args(words), Project.at(Path.cwd())
    expect_explainers(project, [given.slug])
    try:
        article = Article(project, given.slug, given.lang, given.url)
    except BuildFailed as failure:
        print(f"tejun: {failure}", file=sys.stderr)
        return failure.exit_status
    blog = BLOGS[given.to]
    place = Destination.on(blog, article.name(is_worldwide=given.to == "zenn"), given.images)
    write_post(Post(article.source(), blog, True, place), Path(given.out))
    return 0
