/** Places for a lecture to start, as links. Each has a name and a line of text in the message catalog. */
export const presets: Record<string, string> = {
  fraud:
    "shape=blobs&prevalence=0.002&points=10000&overlap=0.45&sampler=smote&smote.ratio=0.1&model=logistic&missCost=100",
  screening:
    "shape=blobs&prevalence=0.01&points=3000&overlap=0.6&sampler=random-under&model=logistic&rule=recall&minRecall=0.9",
  subconcepts:
    "shape=subclusters&prevalence=0.04&points=1000&overlap=0.3&sampler=smote&smote.ratio=0.5&model=logistic&logistic.degree=4",
  disagreement:
    "shape=moons&overlap=0.35&prevalence=0.02&points=2000&sampler=none&model=gaussian-nb&page=compare&pin1=sampler:none;model:gaussian-nb&pin2=sampler:none;model:knn",
  rare: "shape=blobs&prevalence=0.005&points=2000&overlap=0&sampler=none&model=logistic",
};

/** Those on the real tables. */
export const realPresets: Record<string, string> = {
  sensors: "data=sensors&sampler=smote&smote.ratio=0.1&model=gaussian-nb",
  loans: "data=loans&sampler=random-under&model=logistic",
  credit: "data=credit&sampler=smote&model=logistic",
};

/** What the bare address opens. The three curves lie apart in it, and the story is told on it. */
export const WELCOME =
  "v=1&shape=moons&prevalence=0.05&points=1000&overlap=0.35&sampler=borderline-smote&borderline-smote.m=10&borderline-smote.k=5&borderline-smote.ratio=1&model=logistic&logistic.degree=2&seed=2";
