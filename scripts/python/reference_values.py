"""Print scikit-learn's answers for seeded matrices and score sets, one JSON object a line.

    pip install -r scripts/python/requirements.txt
    python scripts/python/reference_values.py matrices > tests/fixtures/matrices.jsonl
    python scripts/python/reference_values.py definitions > tests/fixtures/definitions.jsonl
    python scripts/python/reference_values.py scores > tests/fixtures/scores.jsonl

An undefined value is null.
"""

import argparse
import functools
import json
import math
import random
import warnings
from collections.abc import Iterator

from scipy.stats import binomtest
from sklearn import metrics

Record = dict[str, object]


def defined(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def random_matrix(rng: random.Random) -> list[list[float]]:
    size = rng.choice([2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 7, 10] * 3 + [20])
    largest = rng.choice([2, 10, 1000, 10**6])
    empty_share = rng.choice([0, 0, 0.3, 0.7])
    divisor = rng.choice([1, 1, 1, 1000])
    rows = [
        [0 if rng.random() < empty_share else rng.randint(0, largest) for _ in range(size)]
        for _ in range(size)
    ]
    if rng.random() < 0.15:
        rows[rng.randrange(size)] = [0] * size
    return [[cell if divisor == 1 else cell / divisor for cell in row] for row in rows]


def wilson(hits: float, cases: float) -> list[float]:
    limits = binomtest(int(hits), int(cases)).proportion_ci(method="wilson")
    return [float(limits.low), float(limits.high)]


def matrix_record(rows: list[list[float]]) -> Record:
    labels = list(range(len(rows)))
    actual, predicted, weights = zip(
        *((i, j, rows[i][j]) for i in labels for j in labels if rows[i][j]), strict=True
    )
    cases = (actual, predicted)
    weighted = {"sample_weight": weights}
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        *cases, labels=labels, zero_division=math.nan, **weighted
    )
    # With one class on either side the coefficient is 0/0, for which scikit-learn returns 0.
    has_mcc = len(set(actual)) > 1 and len(set(predicted)) > 1
    whole = all(float(weight).is_integer() for weight in weights)
    hits = sum(rows[i][i] for i in labels)
    return {
        "rows": rows,
        "accuracy": metrics.accuracy_score(*cases, **weighted),
        "balanced": metrics.balanced_accuracy_score(*cases, **weighted),
        "adjusted": defined(metrics.balanced_accuracy_score(*cases, adjusted=True, **weighted)),
        "macro_f1": metrics.f1_score(*cases, average="macro", **weighted),
        "kappa": defined(metrics.cohen_kappa_score(*cases, **weighted)),
        "mcc": metrics.matthews_corrcoef(*cases, **weighted) if has_mcc else None,
        "precision": [defined(value) for value in precision],
        "recall": [defined(value) for value in recall],
        "f1": [defined(value) for value in f1],
        "accuracy_interval": wilson(hits, sum(weights)) if whole else None,
    }


def matrices(rng: random.Random) -> Iterator[Record]:
    for _ in range(400):
        rows = random_matrix(rng)
        if any(map(any, rows)):
            yield matrix_record(rows)


def definition_record(rng: random.Random) -> Record:
    size = rng.choice([2, 3, 4, 5])
    labels = list(range(size))
    rows = [[rng.randint(1, 60) for _ in labels] for _ in labels]
    # Some classes have no actual cases, are never predicted, or both.
    present = labels if size == 2 or rng.random() < 0.5 else labels[:-1]
    unpredicted = rng.choice([None, 0, size - 1])
    rows = [[rows[i][j] * (i in present and j != unpredicted) for j in labels] for i in labels]
    pairs = [(i, j) for i in labels for j in labels for _ in range(rows[i][j])]
    cases = tuple(zip(*pairs, strict=True))
    values = {
        f"{weights}-kappa": metrics.cohen_kappa_score(*cases, labels=labels, weights=weights)
        for weights in ["linear", "quadratic"]
    }
    rates = {
        "precision": metrics.precision_score,
        "f1": metrics.f1_score,
        "f2": functools.partial(metrics.fbeta_score, beta=2),
        "iou": metrics.jaccard_score,
    }
    for name, rate in rates.items():
        values[f"macro-{name}"] = rate(*cases, average="macro")
        values[f"weighted-{name}"] = rate(*cases, average="weighted")
        values[f"macro-{name}-present"] = rate(*cases, average="macro", labels=present)
        values[f"macro-{name}-declared"] = rate(*cases, average="macro", labels=labels)
    recall = functools.partial(metrics.recall_score, *cases, average="macro")
    values["macro-recall-absent-zero"] = recall()
    values["macro-recall-absent-one"] = recall(labels=labels, zero_division=1)
    values["macro-recall-declared"] = recall(labels=labels)
    # The scores of one class are those of the second, against the rest.
    binary = [[int(label == 1) for label in side] for side in cases]
    values["specificity"] = metrics.recall_score(*binary, pos_label=0)
    values["npv"] = metrics.precision_score(*binary, pos_label=0, zero_division=math.nan)
    values["f2"] = metrics.fbeta_score(*binary, beta=2)
    values["iou"] = metrics.jaccard_score(*binary)
    values["one-class-balanced-accuracy"] = metrics.balanced_accuracy_score(*binary)
    return {"rows": rows, "values": {name: defined(value) for name, value in values.items()}}


def score_record(rng: random.Random) -> Record:
    size = rng.choice([2, 5, 20, 60])
    decimals = rng.choice([1, 1, 2, 6])  # few decimals make many ties
    separation = rng.choice([-0.2, 0, 0.2, 0.5])
    actual = [0, 1] + [int(rng.random() < 0.3) for _ in range(size - 2)]
    scores = [round(rng.gauss(0.4 + separation * label, 0.2), decimals) for label in actual]
    weights = rng.choice([[1] * size, [rng.randint(1, 9) for _ in actual]])
    weighted = {"sample_weight": weights}

    def predict(threshold: float) -> list[int]:
        return [int(score >= threshold) for score in scores]

    every_rule = [predict(threshold) for threshold in [*set(scores), math.inf]]
    return {
        "actual": actual,
        "scores": scores,
        "weights": weights,
        "matrices": [
            [t, metrics.confusion_matrix(actual, predict(t), **weighted).tolist()]
            for t in [0.5, min(scores), max(scores), rng.choice(scores)]
        ],
        "roc_area": metrics.roc_auc_score(actual, scores, **weighted),
        "average_precision": metrics.average_precision_score(actual, scores, **weighted),
        "best_accuracy": max(metrics.accuracy_score(actual, p, **weighted) for p in every_rule),
        "best_balanced": max(
            metrics.balanced_accuracy_score(actual, p, **weighted) for p in every_rule
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Print scikit-learn's reference values.")
    parser.add_argument("subject", choices=["matrices", "definitions", "scores"])
    subject = parser.parse_args().subject
    warnings.simplefilter("ignore")  # absent classes are the point of many cases
    rng = random.Random(1)
    records = {
        "matrices": matrices(rng),
        "definitions": (definition_record(rng) for _ in range(60)),
        "scores": (score_record(rng) for _ in range(200)),
    }[subject]
    for record in records:
        print(json.dumps(record, separators=(",", ":"), allow_nan=False))


if __name__ == "__main__":
    main()
