# Publishes the site at each push. First, in the repository's Settings > Pages,
# set Source to "GitHub Actions".
name: Publish
on:
  push:
    branches: [main, master]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency:
  group: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          # The page's Python is 3.14. With the same here it is precompiled, and starts sooner.
          python-version: "3.14"
      - run: pip install -r requirements.txt
      - run: SITE_URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) tejun build
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
