name: id3-lab-geckodriver
channels:
  - conda-forge
  - nodefaults
dependencies:
  - geckodriver
