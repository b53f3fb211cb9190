site_name: Released
docs_dir: docs/en
theme:
  name: material
  language: en
  font: false
  icon:
    logo: material/puzzle
  features: [navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: black
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
plugins:
  - search
  - tejun:
      navigation: true
markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }
