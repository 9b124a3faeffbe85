"""Paste this into a cell, and end another with explain(confusion_matrix(y, predicted), names)."""

from html import escape
from urllib.parse import urlencode

from IPython.display import HTML

SITE = "https://example.org/explainer/"


def explain(matrix, classes, **parameters):
    m = ";".join(",".join(str(count) for count in row) for row in matrix)
    state = escape(
        "matrix?" + urlencode({"m": m, "class": list(classes), **parameters}, True)
    )
    return HTML(
        f'<script src="{SITE}embed.js"></script><metric-explainer state="{state}">'
        f'<a href="{SITE}index.html#/{state}">Open the figure</a></metric-explainer>'
    )
