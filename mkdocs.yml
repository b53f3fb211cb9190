site_name: tejun
site_description: Puzzle explainers whose every step is computed and checked
site_url: !ENV [SITE_URL, ""]
docs_dir: docs/en
theme:
  name: material
  language: en
  font: false
  icon:
    logo: material/stairs
  features: [navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: black
      toggle: { icon: material/weather-night, name: Dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
      toggle: { icon: material/weather-sunny, name: Light }
plugins:
  search: {}
  tejun:
    navigation: true
    regenerate: false
markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }
validation:
  anchors: warn
