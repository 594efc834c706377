"""Kernels on counts and on sets."""

from dataclasses import dataclass

from kernelsvm.arrays import Matrix
from kernelsvm.errors import Invalid
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import Term
from kernelsvm.kernels.engine.views import View
from kernelsvm.kernels.parameters import parameter
from kernelsvm.kernels.scope import Scope


class NegativeCount(Invalid):
    code = "negative_input"


def _counts(scope: Scope, name: str) -> View:
    """The raw vector, refused where negative: there the kernel would break Mercer's conditions."""

    def refuse_negative(matrix: Matrix) -> Matrix:
        if not matrix.shape[0] or matrix.min() >= 0:
            return matrix
        row, feature = (int(found[0]) for found in (matrix < 0).nonzero())
        column = scope.layout.label(int(scope.layout.owners[scope.features[feature]]))
        remedy = ' after scaling. Use scale "auto" or "none"' if scope.scaling_for(raw=True) else ""
        raise NegativeCount(
            f"row {row}, {column} must be 0 or more for the {name} kernel, "
            f"got {matrix[row, feature]:g}{remedy}."
        )

    vector = scope.vector(raw=True)
    return vector.map("counts", refuse_negative, vector.width, mostly_zero=vector.mostly_zero)


@dataclass(frozen=True, kw_only=True)
class Chi2(Kernel):
    type = "chi2"
    family = "histogram"
    definition = "exp(-gamma * sum((x - y)^2 / (x + y)))"

    gamma: float = parameter(rules.positive, "Larger is narrower.", 1.0)

    def term(self, scope: Scope) -> Term:
        return (scope.graph.metric(codes.CHI2, _counts(scope, self.type)) * -self.gamma).apply("exp")


@dataclass(frozen=True, kw_only=True)
class Intersection(Kernel):
    type = "intersection"
    family = "histogram"
    definition = "sum(min(x, y))"

    def term(self, scope: Scope) -> Term:
        return scope.graph.metric(codes.OVERLAP, _counts(scope, self.type))


@dataclass(frozen=True, kw_only=True)
class Tanimoto(Kernel):
    type = "tanimoto"
    family = "set"
    definition = "x . y / (x . x + y . y - x . y); 1 for two empty sets"

    def term(self, scope: Scope) -> Term:
        graph, vector = scope.graph, scope.vector(raw=True)
        sizes = vector.squared_norms()
        empty = sizes.map("empty", lambda squares: (squares == 0) * 1.0, 1)
        both_empty = graph.left(empty) * graph.right(empty)
        shared = graph.metric(codes.DOT, vector)
        return (shared + both_empty) / (graph.left(sizes) + graph.right(sizes) - shared + both_empty)
