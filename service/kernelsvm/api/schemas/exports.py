"""What exporting and importing a model take."""

from kernelsvm.api.schemas.options import Options, choice, flag, text
from kernelsvm.usecases.export_model import FORMATS


class ExportQuerySchema(Options):
    format = choice(
        "`portable` holds any model, for /models/import.", tuple(FORMATS), load_default="portable"
    )


class ImportQuerySchema(Options):
    model = text("The name to store it under. Default: the name that it was exported under.")
    activate = flag("Whether the bare name moves to this version.", load_default=True)
