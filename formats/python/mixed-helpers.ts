// Python for tables with categories or gaps. `levels` has each column's number of levels, and 0 for numbers.

export const MIXED_HELPERS: Record<string, string> = {
  prepare: `def prepare(x, train):
    """Learns from the training rows alone. Fills and standardises the numbers, and counts each category's
    levels from 0. It also gives how many levels each column has, which is 0 for a column of numbers."""
    numbers = np.setdiff1d(np.arange(x.shape[1]), CATEGORIES)
    gaps = np.isnan(x[:, numbers])
    x = np.column_stack([x, gaps[:, gaps[train].any(axis=0)]])
    flags = range(len(numbers) + len(CATEGORIES), x.shape[1])
    if len(numbers):
        filling = make_pipeline(SimpleImputer(strategy="median", keep_empty_features=True), StandardScaler())
        x[:, numbers] = filling.fit(x[train][:, numbers]).transform(x[:, numbers])
    levels = np.zeros(x.shape[1], dtype=int)
    levels[flags] = 2
    for column in CATEGORIES:
        # A gap is a level too. scikit-learn's max_categories would break ties the other way.
        values = np.nan_to_num(x[:, [column]], nan=np.finfo(float).max)
        seen, counts = np.unique(values[train], return_counts=True)
        has_rest = len(seen) > 50
        kept = np.sort(seen[np.argsort(-counts, kind="stable")[: 49 if has_rest else 50]])
        encoder = OrdinalEncoder(categories=[kept], handle_unknown="use_encoded_value", unknown_value=len(kept))
        x[:, column], levels[column] = encoder.fit_transform(values)[:, 0], len(kept) + has_rest
    return x, levels`,

  one_hot: `def one_hot(levels):
    """One 0/1 feature a level, in its column's place. A level that training never saw is all zeros."""
    encoders = [
        OneHotEncoder(categories=[np.arange(count, dtype=float)], handle_unknown="ignore", sparse_output=False)
        if count
        else "passthrough"
        for count in levels
    ]
    return make_column_transformer(*[(encoder, [column]) for column, encoder in enumerate(encoders)])`,

  spaced: `def spaced(x, y, levels):
    """The rows as points whose Euclidean distance is SMOTE-NC's, or with categories alone, SMOTE-N's."""
    codes = x[:, levels > 0].astype(int).T
    if levels.all():
        return np.column_stack([2 * np.bincount(each, y)[each] / np.bincount(each)[each] for each in codes])
    numbers = x[:, levels == 0]
    step = (np.median(numbers[y == 1].std(axis=0)) or 1) / np.sqrt(2)
    return np.column_stack([numbers, *(step * np.eye(each.max() + 1)[each] for each in codes)])`,

  by_distance: `def by_distance(sampler, levels):
    """Lets a sampler that knows only numbers keep or copy rows by the distance for mixed columns."""

    def resample(x, y):
        # Each point carries its row's number, scaled down until it adds nothing to a distance.
        points = np.column_stack([spaced(x, y, levels), np.ldexp(np.arange(len(y)), -600)])
        rows = np.ldexp(sampler.fit_resample(points, y)[0][:, -1], 600).astype(int)
        return x[rows], y[rows]

    return FunctionSampler(func=resample)`,

  children_of: `def children_of(x, parents, around, levels, random, reach=1):
    """Each lies between its parent and one of the rows around that, and has their commonest categories."""
    others = around[np.arange(len(parents)), random.integers(around.shape[1], size=len(parents))]
    gaps = random.random(len(parents)) * np.broadcast_to(reach, len(x))[others]
    children = x[parents] + gaps[:, None] * (x[others] - x[parents])
    for column in np.flatnonzero(levels):
        votes = np.sum(x[around, column, None] == np.arange(levels[column]), axis=1)
        children[:, column] = np.argmax(votes + random.random(votes.shape), axis=1)
    return children`,

  smote_mixed: `def smote_mixed(x, y, levels, ratio, k, m=None, variant=1, adaptive=False):
    """SMOTE with categories. With m it is Borderline-SMOTE, and if adaptive, ADASYN."""
    points, minority = spaced(x, y, levels), np.flatnonzero(y == 1)
    wanted = grow_to(ratio)(y)[1] - len(minority)
    random = np.random.default_rng(SEED)
    shares, order = np.ones(len(minority), dtype=int), random.permutation(len(minority))
    if m or adaptive:
        others = y[nearest(points, m or k)[minority]] == 0
        if m:
            shares = shares * ((others.mean(axis=1) >= 0.5) & ~others.all(axis=1))
        elif others.any():
            shares, order = others.sum(axis=1), np.arange(len(minority))
    if wanted == 0 or not shares.any():
        return x, y
    counts, remainders = np.divmod(wanted * shares, shares.sum())
    counts[np.lexsort([order, -remainders])[: wanted - counts.sum()]] += 1
    around = nearest(points, k)[minority] if variant == 2 else minority[nearest(points[minority], k)]
    places = np.repeat(np.arange(len(minority)), counts)
    children = children_of(x, minority[places], around[places], levels, random, np.where(y, 1, 0.5))
    return np.vstack([x, children]), np.append(y, [1] * wanted)`,

  mixed_round: `def mixed_round(ratio, k, levels):
    """SMOTE with categories, for one round of boosting. A synthetic row takes its parent's weight."""

    def resample(x, y, weights, random):
        minority = np.flatnonzero(y == 1)
        places = np.resize(random.permutation(len(minority)), grow_to(ratio)(y)[1] - len(minority))
        parents, around = minority[places], minority[nearest(spaced(x, y, levels)[minority], k)][places]
        children = children_of(x, parents, around, levels, random)
        return np.vstack([x, children]), np.append(y, y[parents]), np.append(weights, weights[parents])

    return resample`,

  OnLevels: `class OnLevels(BaseEstimator):
    """A tree that encodes the categories itself, so that each round's sampler still sees them whole."""

    def __init__(self, tree, levels, random_state=None):
        self.tree, self.levels, self.random_state = tree, levels, random_state

    def fit(self, x, y, weights):
        self.encoder_ = one_hot(self.levels).fit(x)
        self.tree_ = clone(self.tree).set_params(random_state=self.random_state)
        self.tree_.fit(self.encoder_.transform(x), y, weights)
        return self

    def predict_proba(self, x):
        return self.tree_.predict_proba(self.encoder_.transform(x))`,

  MixedNB: `class MixedNB(BaseEstimator):
    """Gaussian naive Bayes for the numbers, and a table of counts for each category."""

    def __init__(self, levels):
        self.levels = levels

    def fit(self, x, y, sample_weight=None):
        self.prior_ = np.log(np.bincount(y, sample_weight) / np.bincount(y, sample_weight).sum())
        self.bells_ = None if self.levels.all() else GaussianNB().fit(x[:, self.levels == 0], y, sample_weight)
        self.tables_ = {
            column: CategoricalNB(min_categories=self.levels[column]).fit(x[:, [column]], y, sample_weight)
            for column in np.flatnonzero(self.levels)
        }
        return self

    def predict_proba(self, x):
        logs = self.bells_.predict_joint_log_proba(x[:, self.levels == 0]) if self.bells_ else self.prior_
        for column, table in self.tables_.items():
            # A level that training never saw says nothing.
            logs = logs + np.vstack([table.feature_log_prob_[0].T, [0, 0]])[x[:, column].astype(int)]
        return softmax(logs, axis=1)`,
};
