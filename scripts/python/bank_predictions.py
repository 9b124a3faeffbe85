"""Train the bank model and print its held-out scores, grouped.

    pip install -r scripts/python/requirements-bank.txt
    python scripts/python/bank_predictions.py bank-additional-full.csv > static/bank-predictions.csv

The input is part of https://archive.ics.uci.edu/dataset/222/bank+marketing
"""

import argparse
import hashlib
import io
import sys
from collections import Counter
from decimal import ROUND_FLOOR, Decimal
from pathlib import Path

import pandas as pd
import sklearn
from sklearn.compose import ColumnTransformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

SOURCE_MD5 = "f6cb2c1256ffe2836b36df321f46e92c"
SKLEARN_VERSION = "1.5.2"
CREDIT = """\
# Held-out calls by model score (floored to 4 decimals) and outcome.
# Computed from UCI Bank Marketing by S. Moro, P. Cortez and P. Rita (2014), CC BY 4.0."""


def held_out_scores(calls: pd.DataFrame) -> list[tuple[float, bool]]:
    # A call's duration is known only once it has ended, so it would leak the outcome.
    features = calls.drop(columns=["y", "duration"])
    subscribed = calls["y"] == "yes"
    train, test, train_outcome, test_outcome = train_test_split(
        features, subscribed, test_size=0.2, stratify=subscribed, random_state=42
    )
    # Column order changes the trees: text columns go first.
    text_columns = list(features.select_dtypes("object").columns)
    encoder = ColumnTransformer(
        [("text", OneHotEncoder(sparse_output=False, handle_unknown="ignore"), text_columns)],
        remainder="passthrough",
    )
    model = make_pipeline(encoder, HistGradientBoostingClassifier(random_state=42))
    scores = model.fit(train, train_outcome).predict_proba(test)[:, 1]
    return list(zip(scores.tolist(), test_outcome.tolist(), strict=True))


def floored(score: float) -> Decimal:
    """Flooring, unlike rounding, keeps `score >= t` for every t of up to 4 decimals."""
    return Decimal(repr(score)).quantize(Decimal("0.0001"), ROUND_FLOOR)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the bank model's held-out scores.")
    parser.add_argument("source", type=Path, help="bank-additional-full.csv")
    source = parser.parse_args().source.read_bytes()
    if hashlib.md5(source, usedforsecurity=False).hexdigest() != SOURCE_MD5:
        sys.exit(f"This is not bank-additional-full.csv: its md5 should be {SOURCE_MD5}.")
    if sklearn.__version__ != SKLEARN_VERSION:
        sys.exit(f"The scores need scikit-learn {SKLEARN_VERSION}, not {sklearn.__version__}.")

    cases = held_out_scores(pd.read_csv(io.BytesIO(source), sep=";"))
    counts = Counter((floored(score), subscribed) for score, subscribed in cases)
    print(CREDIT)
    print("score,no,yes")
    for score in sorted({score for score, _ in counts}):
        print(f"{score},{counts[score, False]},{counts[score, True]}")


if __name__ == "__main__":
    main()
