name: skewlab-firefox
channels:
  - conda-forge
dependencies:
  - firefox=157.0
