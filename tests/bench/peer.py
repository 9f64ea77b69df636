"""Times the peer libraries. It reads one JSON request a line, and answers each with one line."""

import json
import sys
import time
import warnings
from importlib.metadata import version
from pathlib import Path

import numpy as np
from imblearn.pipeline import make_pipeline
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.model_selection import StratifiedKFold, TunedThresholdClassifierCV, cross_validate
from sklearn.preprocessing import StandardScaler

sys.path.insert(0, str(Path(__file__).parents[1] / "reference"))
import peers


def cluster_over(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """imbalanced-learn has none, so this is the method written with scikit-learn's k-means."""
    random = np.random.default_rng(1)
    parts, total = [np.arange(len(y))], 0
    for label, k in ((0, 3), (1, 2)):
        rows = np.flatnonzero(y == label)
        membership = KMeans(k, random_state=1).fit_predict(x[rows])
        size = np.bincount(membership).max() if label == 0 else total // k
        total = size * k
        for members in (rows[membership == cluster] for cluster in range(k)):
            parts.append(random.choice(members, max(0, size - len(members))))
    kept = np.concatenate(parts)
    return x[kept], y[kept]


def resample(data: dict, method: str, **settings):
    sampler = None if method == "cluster-over" else peers.sampler(method, **settings)
    run = sampler.fit_resample if sampler else cluster_over
    return lambda: run(data["x"], data["y"]), lambda result: np.bincount(result[1]).tolist()


def score(data: dict, model: str, **settings):
    # Skewlab solves logistic regression to convergence. The default tolerance stops well short of that.
    learner = peers.model(model, tol=1e-8, **settings)
    return (
        lambda: learner.fit(data["x"], data["y"]).predict_proba(data["testX"])[:, 1],
        lambda scores: [metrics.roc_auc_score(data["testY"], scores), len(getattr(learner, "estimators_", []))],
    )


def evaluate(data: dict):
    y, scores = data["y"], np.ascontiguousarray(data["x"][:, 0])

    def run() -> list[float]:
        fpr, tpr, _ = metrics.roc_curve(y, scores, drop_intermediate=False)
        precision, recall, _ = metrics.precision_recall_curve(y, scores)
        return [metrics.auc(fpr, tpr), -np.sum(np.diff(recall) * precision[:-1])]

    return run, lambda areas: areas


def tournament(data: dict, samplers: list[str], models: list[str]):
    def run() -> list[float]:
        areas = []
        for name in models:
            plain = make_pipeline(StandardScaler(), peers.model(name))
            entries = [
                plain,
                make_pipeline(StandardScaler(), peers.model(name).set_params(class_weight="balanced")),
                TunedThresholdClassifierCV(plain, scoring="f1", cv=4),
                *(make_pipeline(StandardScaler(), peers.sampler(each), peers.model(name)) for each in samplers),
            ]
            folds = StratifiedKFold(5, shuffle=True, random_state=1)
            scoring = ["roc_auc", "average_precision", "f1"]
            results = [cross_validate(entry, data["x"], data["y"], cv=folds, scoring=scoring) for entry in entries]
            areas.append(np.mean([result["test_roc_auc"] for result in results]))
        return areas

    return run, lambda areas: areas


def answer(request: dict) -> dict:
    folder = Path(request["folder"])
    data = {name: np.fromfile(folder / name).reshape(-1, request["features"]) for name in ("x", "testX")}
    data |= {name: np.fromfile(folder / name, np.uint8).astype(int) for name in ("y", "testY")}
    run, summarise = globals()[request["call"]](data, **request["options"])
    times: list[float] = []
    while len(times) < request["mostRuns"] and sum(times) < request["budget"]:
        start = time.perf_counter()
        result = run()
        times.append(1000 * (time.perf_counter() - start))
    return {"milliseconds": min(times), "summary": summarise(result)}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(json.dumps({name: version(name) for name in ("imbalanced-learn", "scikit-learn")}), flush=True)
    for line in sys.stdin:
        try:
            reply = answer(json.loads(line))
        except (ValueError, RuntimeError) as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)
