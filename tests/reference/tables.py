"""A small table on very different scales, with scikit-learn's principal components and pipeline scores."""

import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def values() -> dict:
    random = np.random.default_rng(6)
    y = (np.arange(80) % 5 == 0).astype(int)
    mixed = (random.normal(size=(80, 4)) + y[:, None]) @ random.normal(size=(4, 4))
    x = np.column_stack([(mixed * [1, 1000, 0.01, 30] + [0, 5e4, -3, 0]).round(5), np.full(80, 0.1)])
    components = make_pipeline(StandardScaler(), PCA(2)).fit(x)
    model = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-12)).fit(x, y)
    on_features = x.mean(axis=0)
    on_features[[3, 1]] = 12, 49_000
    return {
        "x": x.ravel(),
        "y": y,
        "deviations": components[0].scale_,
        "components": components.transform(x).ravel(),
        "explained": components[1].explained_variance_ratio_,
        "scoreOnFeatures": model.predict_proba([on_features])[0, 1],
        "scoreOnComponents": model.predict_proba(components.inverse_transform([[1, -0.5]]))[0, 1],
        "rocAuc": [roc_auc_score(y, column) for column in x.T],
        "averagePrecision": [average_precision_score(y, column) for column in x.T],
    }
