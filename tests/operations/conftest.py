from tests.service.conftest import club  # noqa: F401
