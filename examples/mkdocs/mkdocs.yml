# Copy the built site to docs/explainer, then run `mkdocs serve`.
site_name: Example
extra_javascript:
  - path: explainer/embed.js
    defer: true
theme:
  name: material
  font: false
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light mode }
