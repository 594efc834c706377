"""The one exception for a call that the service refused, failed or did not answer."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from kernelsvm.errors import FieldError


class ClientError(Exception):
    """`status` is None if there is no answer yet. `job_id` is set if it is about a training job."""

    def __init__(
        self,
        message: str,
        code: str,
        status: int | None = None,
        errors: Sequence[FieldError] = (),
        job_id: str | None = None,
    ) -> None:
        super().__init__(message, code, status)  # What a pickle makes it from.
        self.message, self.code, self.status = message, code, status
        self.errors, self.job_id = list(errors), job_id

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"

    @classmethod
    def _from_problem(cls, problem: Mapping[str, Any]) -> Self:
        errors = [FieldError(each["field"], each["message"]) for each in problem["errors"]]
        return cls(problem["detail"], problem["code"], problem["status"], errors, problem.get("job_id"))
