"""scikit-learn's scores on a small table, with and without row weights."""

import numpy as np
import peers
from sklearn.naive_bayes import CategoricalNB

CASES = [
    {"model": "logistic"},
    {"model": "logistic", "degree": 3, "l2": 0.5},
    {"model": "gaussian-nb"},
    {"model": "multinomial-nb", "alpha": 0.5},
    {"model": "bernoulli-nb", "binarize": 0.3},
    {"model": "categorical-nb"},
    {"model": "knn", "k": 7},
    {"model": "tree", "maxDepth": 2},
    {"model": "tree", "maxDepth": 3, "minLeaf": 25},
    {"model": "adaboost-m1", "maxDepth": 1, "rounds": 25},
]


def scores(options: dict, x: np.ndarray, y: np.ndarray, test: np.ndarray, weights: np.ndarray | None):
    settings = {key: value for key, value in options.items() if key != "model"}
    model = peers.model(options["model"], tol=1e-12, **settings)
    key = "logisticregression__sample_weight" if "degree" in options else "sample_weight"
    model.fit(x, y, **({} if weights is None else {key: weights}))
    if options["model"] == "adaboost-m1":
        return model.decision_function(test) / 4 + 0.5
    return model.predict_proba(test)[:, 1]


def values() -> dict:
    random = np.random.default_rng(4)
    y = (random.random(240) < 0.25).astype(int)
    # Exact in float32, in which scikit-learn's trees work.
    x = np.round((random.normal(size=(270, 3)) + 0.8 * np.append(y, [0.5] * 30)[:, None]) * 2**14) / 2**14
    counts = np.clip(np.round(x + 1.5), 0, 3)
    row_weights = random.uniform(0.2, 3, 240).round(3)
    balanced = 240 / (2 * np.bincount(y)[y])
    cases = []
    for options in CASES:
        is_counts = options["model"] in ("multinomial-nb", "categorical-nb")
        train, test = np.split(counts if is_counts else x, [240])
        weightings = [({}, False, None)]
        if options["model"] != "knn":
            weightings += [
                ({}, True, row_weights),
                ({"classWeight": "balanced"}, False, balanced),
                ({"classWeight": 3}, True, row_weights * (1 + 2 * y)),
            ]
        for extra, is_weighted, weights in weightings:
            found = scores(options, train, y, test, weights)
            cases.append({"options": options | extra, "counts": is_counts, "weighted": is_weighted, "scores": found})
    classes = random.integers(0, 4, 240)
    return {
        "x": x.ravel(),
        "counts": counts.ravel(),
        "y": y,
        "weights": row_weights,
        "cases": cases,
        "classes": classes,
        "posterior": CategoricalNB(alpha=0.5).fit(counts[:240], classes).predict_proba([[1, 0, 3]])[0],
    }
