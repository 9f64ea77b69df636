"""imbalanced-learn's verdicts on small tables without tied distances."""

import numpy as np
import peers

CLEANERS = [
    {"method": "tomek"},
    {"method": "tomek", "clean": "both"},
    {"method": "enn"},
    {"method": "enn", "k": 5, "clean": "both"},
    {"method": "nearmiss"},
    {"method": "nearmiss", "variant": 2, "k": 4},
]


def table(features: int) -> dict:
    random = np.random.default_rng(features)
    y = (random.random(220) < 0.2).astype(int)
    x = (random.normal(size=(220, features)) + 1.6 / features**0.5 * y[:, None]).round(5)
    cleaned = []
    for options in CLEANERS:
        sampler = peers.sampler(**options)
        sampler.fit_resample(x, y)
        cleaned.append({"options": options, "kept": np.sort(sampler.sample_indices_)})
    danger = {}
    for m in (5, 10):
        sampler = peers.sampler("borderline-smote", m=m)
        sampler.fit_resample(x, y)
        danger[m] = sampler.in_danger_indices[1]
    return {"x": x.ravel(), "y": y, "features": features, "cleaned": cleaned, "danger": danger}


def values() -> list:
    return [table(features) for features in (2, 3, 12)]
