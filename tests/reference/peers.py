"""The counterpart in imbalanced-learn or scikit-learn of each Skewlab method, at the same settings."""

from imblearn import over_sampling as over
from imblearn import under_sampling as under
from imblearn.ensemble import RUSBoostClassifier
from sklearn import naive_bayes
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures
from sklearn.tree import DecisionTreeClassifier


def sampler(method: str, k: int | None = None, m: int = 10, variant: int = 1, clean: str = "majority"):
    classes = "all" if clean == "both" else "auto"
    return {
        "random-over": over.RandomOverSampler(random_state=1),
        "smote": over.SMOTE(k_neighbors=k or 5, random_state=1),
        "borderline-smote": over.BorderlineSMOTE(m_neighbors=m, kind=f"borderline-{variant}", random_state=1),
        "adasyn": over.ADASYN(n_neighbors=k or 5, random_state=1),
        "random-under": under.RandomUnderSampler(random_state=1),
        "nearmiss": under.NearMiss(version=variant, n_neighbors=k or 3),
        "tomek": under.TomekLinks(sampling_strategy=classes),
        "enn": under.EditedNearestNeighbours(sampling_strategy=classes, n_neighbors=k or 3, kind_sel="mode"),
        "cnn": under.CondensedNearestNeighbour(random_state=1),
        "oss": under.OneSidedSelection(random_state=1),
    }[method]


def model(name: str, tol: float = 1e-4, **settings):
    def tree(depth: int) -> DecisionTreeClassifier:
        return DecisionTreeClassifier(
            max_depth=settings.get("maxDepth", depth), min_samples_leaf=settings.get("minLeaf", 1), random_state=1
        )

    alpha = settings.get("alpha", 1)
    logistic = LogisticRegression(C=1 / settings.get("l2", 1), tol=tol, max_iter=100_000)
    if "degree" in settings:
        logistic = make_pipeline(PolynomialFeatures(settings["degree"], include_bias=False), logistic)
    return {
        "majority": DummyClassifier(strategy="most_frequent"),
        "logistic": logistic,
        "gaussian-nb": naive_bayes.GaussianNB(),
        "multinomial-nb": naive_bayes.MultinomialNB(alpha=alpha),
        "bernoulli-nb": naive_bayes.BernoulliNB(alpha=alpha, binarize=settings.get("binarize", 0)),
        "categorical-nb": naive_bayes.CategoricalNB(alpha=alpha),
        "knn": KNeighborsClassifier(settings.get("k", 5)),
        "tree": tree(8),
        "bagging": BaggingClassifier(tree(8), settings.get("rounds", 30), random_state=1),
        "adaboost-m1": AdaBoostClassifier(tree(3), n_estimators=settings.get("rounds", 50), random_state=1),
        "rusboost": RUSBoostClassifier(tree(3), n_estimators=settings.get("rounds", 50), random_state=1),
    }[name]
