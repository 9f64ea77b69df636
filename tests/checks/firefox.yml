name: skewlab-firefox
channels:
  - conda-forge
dependencies:
  - firefox=157.0
  - geckodriver=0.37.1
