"""What promoting a version and listing jobs take."""

from kernelsvm.api.schemas.options import Options, choice, integer, text
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.storage.job_log import STATES


class PromotionSchema(Options):
    version = integer("The version that the alias is to mean.", 1, 10**9 - 1, required=True)


class JobQuerySchema(PageQuerySchema):
    state = choice("Only the jobs in this state.", STATES)
    model = text("Only the jobs that train the model of this name.")
