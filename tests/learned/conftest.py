from tests.reading.conftest import train  # noqa: F401 (a fixture)
