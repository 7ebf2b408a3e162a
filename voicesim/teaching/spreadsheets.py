"""Reads tables as gradebooks and spreadsheets save them, and writes CSV that is safe to open."""

import codecs
import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from voicesim.errors import InvalidError

MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_SHEETS = 20
MAX_UNPACKED_BYTES = 30_000_000


@dataclass(frozen=True)
class Sheet:
    """One way to read a file: a workbook's sheet, or text split at one kind of separator."""

    rows: Iterator[list[str]]
    title: str = ""
    warning: str = ""


def read_sheets(source: bytes) -> list[Sheet]:
    if source.startswith(b"PK"):
        return _read_workbook(source)
    if source.startswith(b"\xd0\xcf\x11\xe0"):
        raise InvalidError(
            "This is an old or password-protected Excel file. Save it as .xlsx or CSV UTF-8."
        )
    text, warning = _decode(source)
    return [Sheet(_split(text, separator), warning=warning) for separator in ",;\t|"]


def write_csv(rows: Iterable[Sequence[str | float | None]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | float | None) -> str | float | None:
    formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if formula else cell


def _decode(source: bytes) -> tuple[str, str]:
    wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text, warning = source.decode("utf-16" if wide else "utf-8-sig"), ""
    except UnicodeDecodeError:
        text = source.decode("cp1252", errors="replace")
        warning = (
            "The file is not UTF-8, so it was read as Western European text. "
            "If a name looks wrong, save it as CSV UTF-8 and choose it again."
        )
    if "\0" in text:
        raise InvalidError("This is not a CSV or .xlsx file. Save it as CSV UTF-8.")
    return text, warning


def _split(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from _bounded(reader)
    except csv.Error as error:
        raise InvalidError(f"Row {reader.line_num}: a quotation mark is never closed.") from error


def _read_workbook(source: bytes) -> list[Sheet]:
    import openpyxl  # Slow to import, and seldom needed.

    try:
        with zipfile.ZipFile(io.BytesIO(source)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InvalidError(f"The workbook unpacks to over {MAX_UNPACKED_BYTES:,} bytes.")
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(io.BytesIO(source), True, data_only=True)) as workbook,
        ):
            sheets = []
            for sheet in workbook.worksheets[:MAX_SHEETS]:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Exports misstate them.
                    rows = _bounded(sheet.iter_rows(values_only=True))
                    sheets.append(Sheet(iter(list(rows)), sheet.title))
            return sheets
    except InvalidError:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, XML or openpyxl itself.
        raise InvalidError("This is not a readable .xlsx file. Save it as CSV UTF-8.") from error


def _bounded(rows: Iterable[Iterable[object]]) -> Iterator[list[str]]:
    for number, row in enumerate(rows, 1):
        cells = [_cell_text(cell) for cell in islice(row, MAX_COLUMNS)]
        if number <= MAX_ROWS:
            yield cells
        elif any(cells):
            raise InvalidError(f"The file has over {MAX_ROWS:,} rows. Split it.")


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell)
