// The methods by family, the common ones first. The message `family.<id>` names each.

/** A comma joins the samplers of a chain. */
export const SAMPLER_FAMILIES: Record<string, string[]> = {
  oversampling: ["smote", "random-over", "borderline-smote", "adasyn", "cluster-over"],
  undersampling: ["random-under", "nearmiss", "cnn"],
  cleaning: ["tomek", "enn", "oss"],
  combined: ["smote,tomek", "smote,enn"],
};

export const MODEL_FAMILIES: Record<string, string[]> = {
  common: ["logistic", "tree", "knn"],
  bayes: ["gaussian-nb", "multinomial-nb", "bernoulli-nb", "categorical-nb"],
  ensembles: ["bagging", "adaboost-m1", "adaboost-m2"],
  imbalanced: ["rusboost", "smoteboost", "adac1", "adac2", "adac3"],
  yardstick: ["majority"],
};
