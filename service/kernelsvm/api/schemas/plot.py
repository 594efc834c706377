"""What a model's plot takes."""

from kernelsvm.api.pictures import CONTENT_TYPES
from kernelsvm.api.schemas.options import Option, Options, choice, is_column, is_list_of


class PlotQuerySchema(Options):
    columns = Option(
        "The numeric columns on the axes, by name or position. Default: the two that move the scores most.",
        "one or two column names or positions",
        lambda value: is_list_of(is_column)(value) and 1 <= len(value) <= 2,
        {"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": 2},
    )
    format = choice("Default: what Accept prefers, or else png.", tuple(CONTENT_TYPES))
