"""Classification, regression and novelty detection as problems for the solver."""
