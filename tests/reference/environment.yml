# The peers. Only `npm run bench` and `npm run reference` install them.
name: skewlab-peers
channels:
  - conda-forge
dependencies:
  - imbalanced-learn=0.14.1
  - scikit-learn=1.8.0
  - python=3.13
