"""Finds the learners in a roster from Canvas, Moodle, Blackboard or a teacher's own sheet."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import islice

from voicesim.errors import InvalidError
from voicesim.teaching.people import MAX_NAME_CHARS, normal_login, one_line
from voicesim.teaching.spreadsheets import Sheet, read_sheets

HEADER_WITHIN_ROWS = 20

# Without accents, spaces or case. The translations are Moodle's.
HEADINGS = {
    "name": "student name fullname studentname",
    "first": "firstname givenname forename vorname prenom nombre nome voornaam fornamn",
    "last": "lastname surname familyname nachname nomdefamille nom apellidos apellido "
    "sobrenome apelido cognome achternaam efternamn",
    "login": "sisloginid username login loginid anmeldename nomdutilisateur nombredeusuario "
    "gebruikersnaam",
    "email": "emailaddress email emailadresse adressedecourriel adresseemail direcciondecorreo "
    "enderecodeemail indirizzoemail emailadres epostadress",
    "number": "sisuserid idnumber studentid studentnumber idnummer matrikelnummer "
    "numerodidentification numerodeid numerodeidentificacao codiceidentificativo",
    "id": "id",
    "group": "section group groups gruppe gruppen groupe groupes grupo grupos gruppi groepen",
}
MEANINGS = {heading: meaning for meaning, known in HEADINGS.items() for heading in known.split()}
LOGIN_FROM = ("login", "email", "number", "id")
NOT_LEARNERS = ("points possible", "student, test", "test student", "total", "overall average")


@dataclass(frozen=True)
class RosterRow:
    number: int
    name: str
    login: str
    group: str | None
    """None when the file has no such column."""
    gradebook: dict[str, str]


@dataclass
class Roster:
    rows: list[RosterRow] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Header:
    number: int
    cells: list[str]
    columns: dict[str, int]


def meaning_of(heading: str) -> str | None:
    return MEANINGS.get(re.sub("[^a-z]", "", unicodedata.normalize("NFKD", heading).casefold()))


def read_roster(source: bytes) -> Roster:
    found = [(sheet, header) for sheet in read_sheets(source) if (header := _find_header(sheet))]
    if not found:
        raise InvalidError(
            f"No headings were found in the first {HEADER_WITHIN_ROWS} rows. A roster needs a "
            "Name column (or First name and Last name), and Username, Email or Student ID."
        )
    sheet, header = found[0]
    roster = Roster(notes=[sheet.warning] if sheet.warning else [])
    if sheet.title and len(found) > 1:
        roster.notes.append(f"Several sheets hold a roster. Only '{sheet.title}' was read.")
    seen: dict[str, RosterRow] = {}
    for number, cells in enumerate(sheet.rows, header.number + 1):
        try:
            row = _read_row(number, cells, header)
        except InvalidError as error:
            roster.problems.append(f"Row {number} {error}")
            continue
        if row is None:
            continue
        first = seen.setdefault(row.login, row)
        if first is row:
            roster.rows.append(row)
        elif (first.name, first.group) == (row.name, row.group):
            roster.notes.append(f"Row {number} repeats row {first.number}, and is left out.")
        else:
            roster.problems.append(
                f"Row {number} has the login '{row.login}', as row {first.number} does. "
                "Change or remove one of them."
            )
    if not (roster.rows or roster.problems):
        raise InvalidError("The file has headings but no learners.")
    return roster


def _find_header(sheet: Sheet) -> _Header | None:
    for number, row in enumerate(islice(sheet.rows, HEADER_WITHIN_ROWS), 1):
        cells = [one_line(cell) for cell in row]
        columns: dict[str, int] = {}
        for column, cell in enumerate(cells):
            if meaning := meaning_of(cell):
                columns.setdefault(meaning, column)
        if columns.keys() & {"name", "first", "last"} and columns.keys() & set(LOGIN_FROM):
            return _Header(number, cells, columns)
    return None


def _read_row(number: int, cells: list[str], header: _Header) -> RosterRow | None:
    kept = {m: _plain(cells[c]) if c < len(cells) else "" for m, c in header.columns.items()}
    is_heading = all(meaning_of(text) == meaning for meaning, text in kept.items())
    called = "".join(kept.get(part, "") for part in ("name", "first", "last"))
    # Canvas puts rows that hold only notes on its assignments under the headings.
    if not any(kept.values()) or is_heading or called.casefold() in NOT_LEARNERS:
        return None
    if any(cell.strip() for cell in cells[len(header.cells) :]):
        raise InvalidError("has more cells than there are headings. Put its name in quotes.")
    if any(len(text) > MAX_NAME_CHARS for text in kept.values()):
        raise InvalidError(
            f"has a cell of over {MAX_NAME_CHARS} characters. Look for a stray quotation mark."
        )
    gradebook = {header.cells[header.columns[meaning]]: text for meaning, text in kept.items()}
    return RosterRow(number, _name(kept), _login(kept), kept.get("group"), gradebook)


def _plain(cell: str) -> str:
    """Without what keeps a spreadsheet from taking text for a number or a formula."""
    text = one_line(cell)
    guarded = re.fullmatch(r'="(.*)"|\'([\d=+@-].*)', text)
    return guarded[1] or guarded[2] or "" if guarded else text


def _name(kept: dict[str, str]) -> str:
    last, comma, first = kept.get("name", "").rpartition(",")
    whole = f"{first} {last}" if comma else first
    parts = f"{kept.get('first', '')} {kept.get('last', '')}".strip()
    # "Name" beside "First name" is a surname; beside "Surname", a first name.
    if parts and not {"first", "last"} <= kept.keys() and parts not in whole:
        parts = f"{parts} {whole}" if "first" in kept else f"{whole} {parts}"
    elif not {"first", "last"} <= kept.keys():
        parts = ""
    name = one_line(parts or whole)
    if not name:
        raise InvalidError("has no name. Add one or remove the row.")
    if "\ufffd" in name:
        raise InvalidError("has letters that cannot be read. Save the file as CSV UTF-8.")
    return name


def _login(kept: dict[str, str]) -> str:
    given = (kept[meaning] for meaning in LOGIN_FROM if kept.get(meaning, "") not in ("", "-"))
    login = normal_login(next(given, ""))
    if login in ("", "n/a", "#n/a", "null"):
        raise InvalidError("has no login, email address or ID. Add one or remove the row.")
    if re.fullmatch(r"\d[.,]\d+e\+?\d+", login):
        raise InvalidError(
            f"has the ID {login.upper()}, which a spreadsheet has rounded. Export the file again."
        )
    if " " in login:
        raise InvalidError(f"has a space in its login, '{login}'. Check that its cells line up.")
    return login
