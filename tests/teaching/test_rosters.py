import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.teaching.school import ok, refused
from voicesim.errors import InvalidError
from voicesim.teaching.roster_file import read_roster
from voicesim.teaching.spreadsheets import MAX_ROWS

CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Essay (12)"],
    ["", "", "", "", "", "Manual Posting"],
    ["    Points Possible", "", "", "", "", "10"],
    ["Núñez, Zoë", "11", "0042", "ZNunez", "A", "9"],
    ["O'Neil, Sam", "12", "0043", "soneil", "B", ""],
    ["Student, Test", "13", "", "f3a9", "A", ""],
]
MOODLE = [
    ["Vorname", "Nachname", "ID-Nummer", "E-Mail-Adresse"],
    ["Zoë", "Núñez", "znunez", ""],
    ["Sam", "O'Neil", "soneil", ""],
]
BLACKBOARD = [
    ["Last Name", "First Name", "Username", "Student ID"],
    ["Núñez", "Zoë", "znunez", "0042"],
    ["O'Neil", "Sam", "soneil", "0043"],
]


def saved(rows, separator=",", encoding="utf-8", newline="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes for the term"])
    sheet = book.create_sheet("Class")
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


FORMS = {
    "plain": saved,
    "marked, with semicolons": lambda rows: saved(rows, ";", "utf-8-sig"),
    "Blackboard's xls": lambda rows: saved(rows, "\t", "utf-16"),
    "Windows": lambda rows: saved(rows, encoding="cp1252"),
    "old Mac": lambda rows: saved(rows, newline="\r"),
    "titled and spaced": lambda rows: saved([["Spring roster"], [], *rows, [], [""] * 4]),
    "with a total": lambda rows: saved([*rows, ["Total", "", "85"]]),
    "workbook": workbook,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", [CANVAS, MOODLE, BLACKBOARD], ids=["canvas", "moodle", "bb"])
def test_every_export_gives_the_same_learners(rows, form):
    roster = read_roster(FORMS[form](rows))
    assert not roster.problems
    assert [(row.name, row.login) for row in roster.rows] == [
        ("Zoë Núñez", "znunez"),
        ("Sam O'Neil", "soneil"),
    ]


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Ann Lee,", "Row 3 has no login"),
        (",alee", "Row 3 has no name"),
        ("Lee, Ann,alee", "Row 3 has more cells"),
        ("Ann Lee,1.23E+11", "a spreadsheet has rounded"),
        ("Ann Lee,BO", "as row 2 does"),
    ],
)
def test_a_bad_row_is_named(row, problem):
    [found] = read_roster(f"Name,Username\nBo Ek,bo\n{row}\n".encode()).problems
    assert problem in found


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "No headings"),
        (b"Name,Username\n", "no learners"),
        (b"\xd0\xcf\x11\xe0rest", "old or password-protected"),
        (b"PK\x03\x04 cut short", "not a readable .xlsx"),
        (b"Name,ID\n" + b"a,b\n" * MAX_ROWS, "over 20,000 rows"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_refused_with_its_cause(source, cause):
    with pytest.raises(InvalidError, match=cause):
        read_roster(source)


@given(st.sampled_from([b"", b"Name,ID\n", b"\xff\xfe", b"PK"]), st.binary(max_size=200))
def test_any_bytes_give_a_roster_or_a_message(start, rest):
    try:
        roster = read_roster(start + rest)
    except InvalidError:
        return
    assert all(row.name and row.login for row in roster.rows)


def upload(school, rows, apply=True):
    return school.teacher.post(
        f"{school.course}/roster", content=saved(rows), params={"apply": apply}
    )


async def test_only_a_whole_good_roster_changes_the_course_and_only_once(school):
    def members():
        return ok(school.teacher.get(f"{school.course}/members"))

    before = await members()
    preview = await ok(upload(school, CANVAS, apply=False))
    assert [line["change"] for line in preview["lines"]] == ["new", "new"]
    await refused(upload(school, [*CANVAS, ["Lee, Ann"]]), 422, "Row 7 has no login")
    assert await members() == before

    await ok(upload(school, CANVAS))
    after = await members()
    assert {m["login"]: m["group"] for m in after if m not in before} == {
        "znunez": "A",
        "soneil": "B",
    }
    again = await ok(upload(school, CANVAS))
    assert {line["change"] for line in again["lines"]} == {"unchanged"}
    assert await members() == after


async def test_grades_go_back_under_the_rosters_columns_and_formulas_stay_text(school):
    await ok(
        upload(school, [CANVAS[0], ["Learner", "7", "007", "learner", "=1+1", ""], *CANVAS[3:]])
    )
    task = await school.task(kind="assessment", title="@SUM(A1)")
    session = await school.attempt(task)

    async def grades():
        response = await ok(school.teacher.get(f"{school.course}/grades"))
        return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))

    assert ["Learner", "7", "007", "learner", "'=1+1", ""] in await grades()
    await school.sign(session, 71.5)
    rows = await grades()
    assert rows[0] == [*CANVAS[0][:5], "'@SUM(A1)"]
    assert rows[1] == ["Points Possible", "", "", "", "", "100"]
    assert ["Learner", "7", "007", "learner", "'=1+1", "71.5"] in rows
    assert ["Classmate", "", "", "classmate", "", ""] in rows
