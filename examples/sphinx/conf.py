# Copy the built site to _static/explainer, then run `sphinx-build . _build`.
project = "Example"
html_theme = "furo"
html_static_path = ["_static"]
html_js_files = [("explainer/embed.js", {"defer": "defer"})]
