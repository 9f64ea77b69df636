// Python for what the libraries lack or refuse. A script holds only those that it names.

export const HELPERS: Record<string, string> = {
  grow_to: `def grow_to(ratio):
    """As a plain ratio, but it may pass 1, and is no error where it is met already."""
    return lambda y: {1: max(np.sum(y == 1), int(np.sum(y == 0) * ratio + 0.5))}`,

  shrink_to: `def shrink_to(ratio):
    """As a plain ratio, but to the nearest row, and no error where it is met already."""
    return lambda y: {0: min(np.sum(y == 0), max(1, int(np.sum(y == 1) / ratio + 0.5)))}`,

  AtMost: `class AtMost(NearestNeighbors):
    """Makes do with the rows there are. An oversampler counts the row itself too."""

    def fit(self, x, y=None):
        self.n_neighbors = min(self.n_neighbors, len(x))
        return super().fit(x)`,

  nearest: `def nearest(x, k):
    """Each row's k nearest other rows, or as many as there are."""
    return NearestNeighbors(n_neighbors=min(k, len(x) - 1)).fit(x).kneighbors(return_distance=False)`,

  EvenADASYN: `class EvenADASYN(ADASYN):
    """ADASYN fails on separated classes. Skewlab then favours no row, as in SMOTE."""

    def fit_resample(self, x, y):
        try:
            return super().fit_resample(x, y)
        except RuntimeError:
            smote = SMOTE(sampling_strategy=self.sampling_strategy, k_neighbors=self.n_neighbors, random_state=SEED)
            return smote.fit_resample(x, y)`,

  adasyn: `def adasyn(x, y, ratio, k):
    """The library's ADASYN rounds each row's share by itself, and so loses the small ones."""
    minority = x[y == 1]
    wanted = grow_to(ratio)(y)[1] - len(minority)
    if wanted == 0:
        return x, y
    random = np.random.default_rng(SEED)
    hardness = np.sum(y[nearest(x, k)[y == 1]] == 0, axis=1)
    order = np.arange(len(minority))
    if not hardness.any():
        hardness, order = hardness + 1, random.permutation(order)
    children, remainders = np.divmod(wanted * hardness, hardness.sum())
    children[np.lexsort([order, -remainders])[: wanted - children.sum()]] += 1
    parents = np.repeat(np.arange(len(minority)), children)
    around = nearest(minority, k)
    start, end = minority[parents], minority[around[parents, random.integers(around.shape[1], size=wanted)]]
    return np.vstack([x, start + random.random((wanted, 1)) * (end - start)]), np.append(y, [1] * wanted)`,

  cluster_over: `def cluster_over(x, y, majority_clusters, minority_clusters):
    """Copies fill each majority cluster to the largest one's size, and the minority's share that total."""

    def clusters(label, k):
        rows = np.flatnonzero(y == label)
        k = min(k, len(np.unique(x[rows], axis=0)))
        found = KMeans(k, n_init=6, random_state=SEED).fit_predict(x[rows])
        return [rows[found == each] for each in np.unique(found)]

    majority, minority = clusters(0, majority_clusters), clusters(1, minority_clusters)
    largest = max(map(len, majority))
    sizes = [largest] * len(majority) + [(largest * len(majority) + i) // len(minority) for i in range(len(minority))]
    random = np.random.default_rng(SEED)
    copies = [random.choice(rows, max(0, size - len(rows))) for rows, size in zip(majority + minority, sizes)]
    kept = np.concatenate([np.arange(len(y)), *copies])
    return x[kept], y[kept]`,

  near_miss: `def near_miss(x, y, ratio, version, k):
    """The library's NearMiss measures to the smaller class, which need not be class 1 here."""
    distances = np.sort(cdist(x[y == 0], x[y == 1]))
    means = (distances[:, :k] if version == 1 else distances[:, -k:]).mean(axis=1)
    kept = y == 1
    kept[np.flatnonzero(y == 0)[np.argsort(means, kind="stable")[: shrink_to(ratio)(y)[0]]]] = True
    return x[kept], y[kept]`,

  edit: `def edit(x, y, k, classes):
    """Wilson's editing. Unlike the library's, it keeps any row whose vote is tied, and takes any k."""
    outvoted = np.mean(y[nearest(x, k)] != y[:, None], axis=1) > 0.5
    kept = ~(outvoted & np.isin(y, classes))
    return x[kept], y[kept]`,

  condense: `def condense(x, y, at_once):
    """Keeps class 1, and each row that 1-NN gets wrong. The library keeps whichever class is smaller."""
    majority = np.flatnonzero(y == 0)
    first = np.random.default_rng(SEED).choice(majority)
    to_minority = NearestNeighbors(n_neighbors=1).fit(x[y == 1]).kneighbors(x)[0][:, 0]
    to_majority = np.linalg.norm(x - x[first], axis=1)
    kept = y == 1
    kept[first] = True
    for row in majority:
        if to_minority[row] < to_majority[row]:
            kept[row] = True
            if not at_once:
                to_majority = np.minimum(to_majority, np.linalg.norm(x - x[row], axis=1))
    return x[kept], y[kept]`,

  StartAtZero: `class StartAtZero(TransformerMixin, BaseEstimator):
    """Turns measurements into counts, as Skewlab does."""

    def fit(self, x, y=None):
        self.least_ = x.min(axis=0)
        return self

    def transform(self, x):
        return np.maximum(x - self.least_, 0)`,

  Unsmoothed: `class Unsmoothed(BaseEstimator):
    """Naive Bayes with alpha 0, where a row that is impossible in both classes gets the prior."""

    def __init__(self, model):
        self.model = model

    def fit(self, x, y, sample_weight=None):
        # So small an alpha changes nothing but a count of 0, which gives impossible rows away.
        self.models_ = [clone(self.model).set_params(alpha=alpha).fit(x, y, sample_weight) for alpha in (1e-200, 1e-250)]
        return self

    def predict_proba(self, x):
        first, second = (model.predict_joint_log_proba(x) for model in self.models_)
        logs = np.where(first == second, first, -np.inf)
        logs[np.isinf(logs).all(axis=1)] = self.models_[0].class_log_prior_
        return softmax(logs, axis=1)`,

  Weighted: `class Weighted(BaseEstimator):
    """Weighs the classes of whatever rows the samplers leave."""

    def __init__(self, model, class_weight):
        self.model, self.class_weight = model, class_weight

    def fit(self, x, y):
        self.model_ = clone(self.model).fit(x, y, sample_weight=compute_sample_weight(self.class_weight, y))
        return self

    def predict_proba(self, x):
        return self.model_.predict_proba(x)`,

  Neighbours: `class Neighbours(BaseEstimator):
    """k nearest neighbours, or as many as there are. The votes of a class count by its weight."""

    def __init__(self, k):
        self.k = k

    def fit(self, x, y, sample_weight=None):
        self.model_ = KNeighborsClassifier(min(self.k, len(y))).fit(x, y)
        self.weights_ = 1 if sample_weight is None else [sample_weight[y == label][0] for label in (0, 1)]
        return self

    def predict_proba(self, x):
        votes = self.model_.predict_proba(x) * self.weights_
        return votes / votes.sum(axis=1, keepdims=True)`,

  Bagging: `class Bagging(BaseEstimator):
    """Unlike the libraries' bagging, it draws within each class, and hands the weights to its members."""

    def __init__(self, member, rounds, balanced):
        self.member, self.rounds, self.balanced = member, rounds, balanced

    def fit(self, x, y, sample_weight=None):
        weights = np.ones(len(y)) if sample_weight is None else sample_weight
        classes = [np.flatnonzero(y == label) for label in (0, 1)]
        smaller = min(map(len, classes))
        name, model = self.member.steps[-1]
        random = np.random.default_rng(SEED)
        self.members_ = []
        for _ in range(self.rounds):
            rows = np.concatenate([random.choice(each, smaller if self.balanced else len(each)) for each in classes])
            times = 1
            if hasattr(model, "min_samples_leaf"):  # A leaf counts a row once, however often it was drawn.
                rows, times = np.unique(rows, return_counts=True)
            weighing = {f"{name}__sample_weight": weights[rows] * times}
            self.members_.append(clone(self.member).fit(x[rows], y[rows], **weighing))
        return self

    def predict_proba(self, x):
        return sum(member.predict_proba(x) for member in self.members_) / self.rounds`,

  AdaBoostM1: `class AdaBoostM1(AdaBoostClassifier):
    """Scores by the share of the vote, where a tree that makes no mistake has an error of 1e-10."""

    def fit(self, x, y, sample_weight=None):
        super().fit(x, y, sample_weight)
        self.estimator_weights_[self.estimator_errors_ == 0] = np.log(1e10)
        return self

    def predict_proba(self, x):
        share = np.clip(self.decision_function(x) / 4 + 0.5, 0, 1)
        return np.column_stack([1 - share, share])`,

  smote_round: `def smote_round(ratio, k):
    """SMOTE for one round of boosting. A synthetic row takes its parent's weight."""

    def resample(x, y, weights, random):
        minority = np.flatnonzero(y == 1)
        wanted = grow_to(ratio)(y)[1] - len(minority)
        if wanted == 0:
            return x, y, weights
        around = nearest(x[minority], k)
        places = np.resize(random.permutation(len(minority)), wanted)
        parents, others = minority[places], minority[around[places, random.integers(around.shape[1], size=wanted)]]
        children = x[parents] + random.random((wanted, 1)) * (x[others] - x[parents])
        return np.vstack([x, children]), np.append(y, y[parents]), np.append(weights, weights[parents])

    return resample`,

  under_round: `def under_round(ratio):
    """Random undersampling for one round of boosting."""

    def resample(x, y, weights, random):
        kept = y == 1
        kept[random.choice(np.flatnonzero(y == 0), shrink_to(ratio)(y)[0], replace=False)] = True
        return x[kept], y[kept], weights[kept]

    return resample`,

  Boosting: `class Boosting(BaseEstimator):
    """A soft tree answers with its leaf's share, as in AdaBoost.M2. A majority row has the cost
    \`inside\` in the exponent, and \`outside\` before it, as in AdaC1 to AdaC3."""

    def __init__(self, tree, rounds, soft=False, inside=1, outside=1, resample=None):
        self.tree, self.rounds, self.soft = tree, rounds, soft
        self.inside, self.outside, self.resample = inside, outside, resample

    def answer(self, tree, x):
        return tree.predict_proba(x)[:, 1] if self.soft else tree.predict(x)

    def fit(self, x, y, sample_weight=None):
        weights = np.ones(len(y)) if sample_weight is None else sample_weight
        inside, outside = np.where(y, 1, self.inside), np.where(y, 1, self.outside)
        random = np.random.default_rng(SEED)
        self.prior_, self.trees_, self.votes_ = np.average(y, weights=weights), [], []
        for _ in range(self.rounds):
            weights = weights / weights.sum()
            for _ in range(10 if self.resample else 1):
                rows = x, y, weights * inside if self.outside == 1 else weights
                tree = clone(self.tree).set_params(random_state=random.integers(2**32))
                tree.fit(*(self.resample(*rows, random) if self.resample else rows))
                margins = (2 * self.answer(tree, x) - 1) * (2 * y - 1)
                right, wrong = (np.sum(weights * outside * (1 + sign * inside * margins)) for sign in (1, -1))
                if right > wrong * (1 + 2e-12):
                    break
            else:
                break  # No better than chance.
            self.trees_.append(tree)
            self.votes_.append(np.log(right / max(wrong, 1e-10 * right)) / 2)
            if np.all(margins == 1):
                break
            weights = weights * outside * np.exp(-self.votes_[-1] * inside * margins)
        return self

    def predict_proba(self, x):
        share = np.full(len(x), self.prior_)
        if self.trees_:
            share = sum(vote * self.answer(tree, x) for tree, vote in zip(self.trees_, self.votes_)) / sum(self.votes_)
        return np.column_stack([1 - share, share])`,
};
