"""From labelled rows to a fitted model, and from a model to predictions.

scikit-learn is not imported until a fit asks for its solver, so a process that only predicts stays small.
"""

from kernelsvm.learning.model import Model, Prediction
from kernelsvm.learning.options import FitOptions, Tuning
from kernelsvm.learning.training import check, fit
