"""scikit-learn's curves and measures, with ties, constant scores, weights and 0/0."""

import warnings

import numpy as np
from imblearn.metrics import geometric_mean_score
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve


def case(name: str, y: np.ndarray, scores: np.ndarray, threshold: float, weights: np.ndarray | None = None) -> dict:
    flagged = (scores >= threshold).astype(int)
    weighted = {"sample_weight": weights}
    ratio = {**weighted, "zero_division": np.nan}
    fpr, tpr, thresholds = metrics.roc_curve(y, scores, drop_intermediate=False, **weighted)
    precision, recall, _ = metrics.precision_recall_curve(y, scores, **weighted)
    tn, fp, fn, tp = metrics.confusion_matrix(y, flagged, **weighted).ravel()
    positive, negative = metrics.class_likelihood_ratios(y, flagged, **weighted)
    specificity = metrics.recall_score(y, flagged, pos_label=0, **ratio)
    measures = {
        "rocAuc": metrics.roc_auc_score(y, scores, **weighted),
        "averagePrecision": metrics.average_precision_score(y, scores, **weighted),
        "accuracy": metrics.accuracy_score(y, flagged, **weighted),
        "error": metrics.zero_one_loss(y, flagged, **weighted),
        "balancedAccuracy": metrics.balanced_accuracy_score(y, flagged, **weighted),
        "precision": metrics.precision_score(y, flagged, **ratio),
        "recall": metrics.recall_score(y, flagged, **ratio),
        "specificity": specificity,
        "npv": metrics.precision_score(y, flagged, pos_label=0, **ratio),
        "falsePositiveRate": 1 - specificity,
        "falseNegativeRate": 1 - metrics.recall_score(y, flagged, **ratio),
        "falseDiscoveryRate": 1 - metrics.precision_score(y, flagged, **ratio),
        "f1": metrics.f1_score(y, flagged, **ratio),
        "fBeta": metrics.fbeta_score(y, flagged, beta=2, **ratio),
        "gMean": geometric_mean_score(y, flagged, **weighted),
        "mcc": metrics.matthews_corrcoef(y, flagged, **weighted),
        "positiveLikelihoodRatio": positive,
        "negativeLikelihoodRatio": negative,
        "cost": fp + 10 * fn,
    }
    observed, predicted = calibration_curve(y, scores, n_bins=10)
    return {
        "name": name,
        "y": y,
        "scores": scores,
        "weights": weights,
        "threshold": threshold,
        "roc": {"fpr": fpr, "tpr": tpr, "thresholds": thresholds},
        "pr": {"precision": precision[-2::-1], "recall": recall[-2::-1], "thresholds": thresholds[1:]},
        "confusion": {"tp": tp, "fp": fp, "fn": fn, "tn": tn},
        "measures": measures,
        "brier": metrics.brier_score_loss(y, scores, **weighted),
        "bins": {"observed": observed, "predicted": predicted},
    }


def interval(values: np.ndarray, independent: int, overlap: float) -> list:
    """Nadeau and Bengio's corrected interval, which with no overlap is Student's."""
    spread = np.sqrt(values.var(ddof=1) * (1 / independent + overlap))
    return list(stats.t.interval(0.95, independent - 1, values.mean(), spread))


def values() -> dict:
    warnings.simplefilter("ignore")
    random = np.random.default_rng(5)
    y = (random.random(90) < 0.25).astype(int)
    scores = np.clip(random.normal(0.35 + 0.25 * y, 0.2), 0.01, 0.99)
    weights = random.uniform(0.1, 4, 90).round(2)
    splits = random.normal(0.7, 0.05, 15).round(4)
    return {
        "cases": [
            case("distinct scores", y, scores.round(5), 0.5),
            case("ties at the threshold", y, (scores * 8).round() / 8, 0.5),
            case("weights", y, scores.round(5), 0.4, weights),
            case("constant scores, all flagged", y, np.full(90, 0.25), 0.25),
            case("nothing flagged", y, scores.round(5), 1, weights),
        ],
        "splits": splits,
        "fresh": interval(splits[:10], 10, 0),
        "folded": interval(splits, 5, 1 / 4),
    }
