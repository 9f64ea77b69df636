name: skewlab-hosts
channels:
  - conda-forge
dependencies:
  - quarto=1.9.38
  - mkdocs=1.6.1
  - jupyterlab=4.6.4
  - python=3.13
