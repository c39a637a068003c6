import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support.postgres import Cluster  # noqa: E402
from tests.support.server import Server  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Makes empty databases. A test that asks for this runs once on each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("cluster").new_database
    return lambda: str(tmp_path_factory.mktemp("store") / "tallybook.db")


@pytest.fixture(scope="session")
def any_server(new_database):
    """A shared server on each kind of database. Keep to campaigns of your own."""
    with Server(new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A shared server on SQLite, for what does not depend on the database."""
    with Server(tmp_path_factory.mktemp("store") / "tallybook.db") as running:
        yield running
