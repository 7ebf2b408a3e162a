import pytest

from tests.teaching.school import open_school


@pytest.fixture
async def school(services):
    async with open_school(services) as school:
        yield school
