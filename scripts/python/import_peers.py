"""Write one benchmark input, then time the usual tools from its file to balanced accuracy.

Prints JSON: the right score at the default threshold, and each tool's median seconds.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
from sklearn.metrics import balanced_accuracy_score, roc_curve

RUNS = 3
USED = ("actual", "predicted", "score", "sample_weight")


def make(shape: str, rows: int) -> pl.DataFrame:
    rng = np.random.default_rng(rows)
    if shape in ("scores", "weighted"):
        actual = (rng.random(rows) < 0.11).astype(int)
        score = 1 / (1 + np.exp(2 - 2 * actual - rng.normal(size=rows)))
        weights = (
            {"sample_weight": (0.5 + rng.random(rows)).round(2)} if shape == "weighted" else {}
        )
        return pl.DataFrame({"actual": actual, "score": score} | weights)
    classes = 1000 if shape == "classes" else 8
    names = pl.Series([f"species_{index:04}" for index in range(classes)])
    actual = rng.integers(classes, size=rows)
    predicted = np.where(rng.random(rows) < 0.7, actual, rng.integers(classes, size=rows))
    columns = {"actual": names.gather(actual), "predicted": names.gather(predicted)}
    if shape == "wide":
        texts = pl.Series([f'Review {n}: "fine", I think, but slow' for n in range(500)])
        columns |= {f"text_{n}": texts.gather(rng.integers(500, size=rows)) for n in range(4)}
        columns |= {f"feature_{n}": pl.Series(rng.random(rows).round(4)) for n in range(24)}
    return pl.DataFrame(columns)


def write(frame: pl.DataFrame, path: Path) -> None:
    if path.suffix == ".xlsx":
        pd.DataFrame(frame.to_dict(as_series=False)).to_excel(path, index=False)
    elif path.suffix == ".jsonl":
        frame.write_ndjson(path)
    else:
        frame.write_csv(path)


def with_pandas(path: Path) -> float:
    if path.suffix == ".xlsx":
        frame = pd.read_excel(path)
    elif path.suffix == ".jsonl":
        frame = pd.read_json(path, lines=True)
    else:
        frame = pd.read_csv(path, usecols=lambda name: name in USED)
    if "score" not in frame:
        return float(balanced_accuracy_score(frame["actual"], frame["predicted"]))
    actual, score, weights = frame["actual"], frame["score"], frame.get("sample_weight")
    roc_curve(actual, score, sample_weight=weights)
    return float(balanced_accuracy_score(actual, score >= 0.5, sample_weight=weights))


def with_eager_polars(path: Path) -> float:
    return with_polars(pl.read_ndjson(path) if path.suffix == ".jsonl" else pl.read_csv(path))


def with_lazy_polars(path: Path) -> float:
    return with_polars(pl.scan_ndjson(path) if path.suffix == ".jsonl" else pl.scan_csv(path))


def with_polars(frame: pl.DataFrame | pl.LazyFrame) -> float:
    actual = pl.col("actual")
    if "score" in frame.collect_schema():
        weight = pl.col("sample_weight") if "sample_weight" in frame.collect_schema() else None
        sides = [side if weight is None else side * weight for side in (actual, 1 - actual)]
        recall, alarms = (side.cum_sum() / side.sum() for side in sides)
        best = frame.sort("score", descending=True).select((recall - alarms).max())
        return float(best.lazy().collect().item())
    recalls = frame.group_by(actual).agg(recall=(actual == pl.col("predicted")).mean())
    return float(recalls.select(pl.col("recall").mean()).lazy().collect().item())


def timed(tool: Callable[[Path], float], path: Path) -> tuple[float, float]:
    seconds: list[float] = []
    # A tool that takes many seconds varies little, and is run once.
    while len(seconds) < RUNS and sum(seconds) < 8:
        start = time.perf_counter()
        score = tool(path)
        seconds.append(time.perf_counter() - start)
    return score, statistics.median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time pandas and Polars on a generated file.")
    parser.add_argument("shape", choices=["scores", "weighted", "labels", "wide", "classes"])
    parser.add_argument("rows", type=int)
    parser.add_argument("path", type=Path)
    arguments = parser.parse_args()
    path = arguments.path
    write(make(arguments.shape, arguments.rows), path)
    balanced, pandas_seconds = timed(with_pandas, path)
    result = {"balanced": balanced, "pandas": pandas_seconds}
    if path.suffix != ".xlsx":
        result["eager"] = timed(with_eager_polars, path)[1]
        result["lazy"] = timed(with_lazy_polars, path)[1]
    print(json.dumps(result))


if __name__ == "__main__":
    main()
