"""A table with categories and gaps: SMOTE-NC's neighbours, the value difference metric, and scores over time."""

import numpy as np
from imblearn.metrics.pairwise import ValueDifferenceMetric
from imblearn.over_sampling import SMOTENC
from scipy.special import expit
from sklearn.compose import make_column_transformer
from sklearn.impute import MissingIndicator, SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, StandardScaler

NUMBERS, CATEGORIES = [0, 1], [2, 3, 4]
ROWS, BLOCK = 240, 40


def encoding(categories):
    return make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), NUMBERS),
        (make_pipeline(SimpleImputer(strategy="constant", fill_value=99), categories()), CATEGORIES),
        (make_pipeline(MissingIndicator(), categories()), NUMBERS),
    )


def logistic(x, y, test):
    one_hot = encoding(lambda: OneHotEncoder(handle_unknown="ignore", sparse_output=False))
    return make_pipeline(one_hot, LogisticRegression(tol=1e-12, max_iter=10_000)).fit(x, y).predict_proba(test)[:, 1]


def bayes(x, y, test):
    coded = encoding(OrdinalEncoder).fit(x)
    x, test = coded.transform(x), coded.transform(test)
    bells = GaussianNB().fit(x[:, :2], y).predict_joint_log_proba(test[:, :2])
    tables = CategoricalNB(fit_prior=False).fit(x[:, 2:], y).predict_joint_log_proba(test[:, 2:])
    return expit(np.diff(bells + tables)[:, 0])


def over_time(score, x, y):
    return np.concatenate([score(x[:at], y[:at], x[at : at + BLOCK]) for at in range(BLOCK, ROWS, BLOCK)])


def values() -> dict:
    random = np.random.default_rng(3)
    y = (np.arange(ROWS) % 5 == 0).astype(int)
    x = np.column_stack(
        [
            (random.normal(size=ROWS) + y).round(4),
            (1000 * random.lognormal(y / 2, 1)).round(2),
            random.binomial(3, 0.4 + 0.2 * y),
            random.integers(0, 3, ROWS),
            1 + random.binomial(1, 0.3 + 0.3 * y),
        ]
    )
    x[::7, 1] = x[3::11, 3] = np.nan
    coded = encoding(OrdinalEncoder).fit_transform(x)
    smote = SMOTENC([2, 3, 4, 5], random_state=1)
    smote.fit_resample(coded, y)
    levels = coded[:, CATEGORIES].astype(int)
    return {
        "x": x.ravel(),
        "y": y,
        "neighbors": np.flatnonzero(y)[smote.nn_k_.kneighbors(n_neighbors=5, return_distance=False)].ravel(),
        "valueDifferences": ValueDifferenceMetric().fit(levels, y).pairwise(levels[y == 1]).round(10),
        "logistic": over_time(logistic, x, y),
        "gaussian-nb": over_time(bayes, x, y),
    }
