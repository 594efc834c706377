"""From labelled rows to a fitted model, and from a model to predictions.

scikit-learn is not imported until a fit asks for its solver, so a process that only predicts stays small.
"""

from kernelsvm.learning.model import Model, Prediction
from kernelsvm.learning.options import SCALES, SOLVERS, TASKS, FitOptions
from kernelsvm.learning.training import check, fit
from kernelsvm.learning.tuning.request import Tuning

__all__ = ["SCALES", "SOLVERS", "TASKS", "FitOptions", "Model", "Prediction", "Tuning", "check", "fit"]
