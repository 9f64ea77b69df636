# R, and the package that holds two of the real tables. Only `npm run tables` installs them.
name: skewlab-tables
channels:
  - conda-forge
dependencies:
  - r-modeldata=1.5.1
