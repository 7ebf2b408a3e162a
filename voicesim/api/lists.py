"""Long lists: a page at a time, or whole as a spreadsheet."""

from typing import Annotated

from fastapi import Query, Response

Search = Annotated[str, Query(max_length=200)]
Limit = Annotated[int, Query(ge=1, le=200)]
Offset = Annotated[int, Query(ge=0, le=1_000_000)]


class CsvResponse(Response):
    media_type = "text/csv"


def csv_download(content: bytes, name: str) -> CsvResponse:
    return CsvResponse(content, headers={"Content-Disposition": f'attachment; filename="{name}"'})
