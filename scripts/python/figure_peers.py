"""Prints how many matrices mlscorecheck finds for some figures, and its time in milliseconds."""

import json
import logging
import sys
import time

from mlscorecheck.individual import check_scores_tptn_pairs

NAMES = {"accuracy": "acc", "precision": "ppv", "recall": "sens", "f1": "f1p"}


def check(given: dict[str, str]) -> dict[str, float]:
    positives = int(given["positives"])
    negatives = int(given["cases"]) - positives
    scores = {NAMES[name]: float(text) for name, text in given.items() if name in NAMES}
    slack = 0.5 * 10 ** -len(given["accuracy"].split(".")[1]) + 1e-12
    start = time.perf_counter()
    result = check_scores_tptn_pairs(positives, negatives, scores, slack, numerical_tolerance=0)
    return {"count": result["n_valid_tptn_pairs"], "ms": 1000 * (time.perf_counter() - start)}


if __name__ == "__main__":
    logging.disable(logging.INFO)
    print(json.dumps([check(given) for given in json.loads(sys.argv[1])]))
