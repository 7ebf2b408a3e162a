"""A course, the whole way, with nothing done outside the browser."""

import csv
import io
import json
import re

from playwright.sync_api import expect

from tests.browser.calls import lines
from tests.browser.checks import check_page

ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Núñez, Zoë",11,0042,znunez,Monday
"O'Neil, Sam",12,0043,soneil,Tuesday
"""
PASSWORD = "tide lantern pebble"
CONDITION = "Prolonged grief"
SECRET = "I burned all his letters."


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def fill(page, fields):
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def join(page, link):
    page.goto(link)
    fill(page, {"New password": PASSWORD})
    check_page(page, "invitation")
    press(page, "Save and sign in")


def add_teacher(page):
    page.goto("/people")
    press(page, "Add a person")
    fill(page, {"Name": "Ada Okafor", "Login": "aokafor"})
    press(page, "Add")
    press(page, "Invite: Ada Okafor")
    press(page, "Make the link")
    link = page.get_by_label("Link", exact=True).input_value()
    press(page, "Done")
    check_page(page, "people")
    return link


def import_roster(page):
    press(page, "New course")
    fill(page, {"Name": "Interviewing skills"})
    press(page, "Create")
    press(page, "Import a roster")
    file = {"name": "canvas.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("utf-8-sig")}
    page.get_by_label("Roster file").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("Zoë Núñez")
    check_page(page, "roster-preview")
    press(page, "Import 2 learners")
    links = downloaded(page, page.get_by_role("button", name="Download the links"))
    check_page(page, "class")
    return {row["Login"]: row["Link"] for row in links}


def publish_in_library(page):
    press(page, "Publish")
    press(page, "Publish now")
    expect(page.get_by_text("Version 1", exact=True)).to_be_visible()


def write_case_with_principle(page):
    follow(page, "Library")
    press(page, "New case")
    press(page, "Start blank")
    fill(page, {"Name": "Imani"})
    press(page, "Condition › What it is")  # noqa: RUF001
    page.get_by_label("What it is").fill(CONDITION)
    page.get_by_role("navigation", name="Parts").get_by_role("button", name="Facts").click()
    press(page, "Add a fact")
    page.get_by_label("What the client says").fill(SECRET)
    page.get_by_label("When they tell it").select_option(label="Only with enough trust")
    press(page, "Try it")
    press(page, "Start a trial")
    page.get_by_label("You say").fill("What brings you here?")
    page.keyboard.press("Enter")
    press(page, "Rewrite")
    page.get_by_label("What should the client have said?").fill("My daughter made me come.")
    press(page, "Make a principle")
    fill(page, {"Principle": "Blame your daughter."})
    press(page, "Add the principle")
    publish_in_library(page)


def write_rubric(page):
    page.goto("/library/rubric")
    press(page, "New rubric")
    page.get_by_label("Title").fill("Opening up")
    page.get_by_label("Fewest turns").fill("1")
    press(page, "Add a dimension")
    fill(page, {"Dimension": "Questions", "Weight": "100"})
    press(page, "Add a condition")
    page.get_by_label("What the learner does").fill("Asks openly")
    fill(page, {"Points": "10"})
    page.get_by_label("Add to: Count turns").select_option(label="Open question")
    publish_in_library(page)


def set_task(page):
    follow(page, "Courses")
    expect(page.get_by_text("2 learners")).to_be_visible()
    check_page(page, "courses")
    follow(page, "Interviewing skills")
    follow(page, "New task")
    fill(page, {"Title": "First meeting", "Opens": "2020-01-06T09:00"})
    for label, choice in {
        "Kind": "Assessment",
        "Case": f"Imani: {CONDITION}",
        "Mode": "Diagnostic: the condition is hidden",
        "Rubric": "Opening up",
    }.items():
        page.get_by_label(label, exact=True).select_option(label=choice)
    fill(page, {"Closes": "2099-01-05T17:00", "Instructions": "Find out why she has come."})
    check_page(page, "new-task")
    press(page, "Save and choose learners")
    press(page, "Choose all 2")
    check_page(page, "recipients")
    press(page, "Save the learners")
    press(page, "Change: allowances for Zoë Núñez")
    fill(page, {"Extra minutes": "5"})
    check_page(page, "allowances")
    press(page, "Save")
    expect(page.get_by_text("5 more minutes")).to_be_visible()
    follow(page, "Edit rules")
    expect(page.get_by_label("Closes")).to_have_value("2099-01-05T17:00")
    check_page(page, "edit-task")
    press(page, "Save")
    press(page, "Publish")
    expect(page.get_by_text("Published.")).to_be_visible()


def make_spoken_attempt(page, microphone):
    # Five in the afternoon in London is noon in New York.
    expect(page.get_by_text(re.compile(r"Due Jan 5, 2099, 12:00\sPM EST"))).to_be_visible()
    check_page(page, "assignments")
    follow(page, "First meeting")
    expect(page.get_by_text("20 minutes")).to_be_visible()
    check_page(page, "briefing")
    briefing = page.url
    press(page, "Start")
    press(page, "Start the call")
    expect(lines(page, "client")).to_have_count(1)
    # The mic's file plays from when the mic opens, so a reload sets when the question is asked.
    microphone.play(3, "How have you been sleeping lately?")
    page.reload()
    page.get_by_role("button", name="the call").click()
    expect(lines(page, "learner")).to_contain_text(re.compile("sleep", re.I))
    expect(lines(page, "client")).to_have_count(2)
    session = page.request.get("/api" + re.search(r"/sessions/\w+", page.url)[0]).json()
    assert session["turns"][1]["skills"] is None and not session["turns"][1]["typed"]
    assert CONDITION not in json.dumps(session) and SECRET not in json.dumps(session)
    with page.expect_response("**/end"):
        page.get_by_role("button", name="Stop").click()
    page.goto(briefing)
    expect(page.get_by_text("Waiting for your teacher")).to_be_visible()
    follow(page, "Your formulation")
    expect(page.get_by_text("once your teacher releases it")).to_be_visible()


def review(page):
    follow(page, "Interviewing skills")
    expect(page.get_by_text("1 of 2")).to_be_visible()
    check_page(page, "tasks")
    follow(page, "Review")
    expect(page.get_by_text("To sign")).to_be_visible()
    check_page(page, "review-queue")
    follow(page, "Zoë Núñez")
    expect(page.get_by_label("Your mark")).to_have_value("100")
    fill(page, {"Your mark": "72.5", "Comment": "A good opening. Stay longer next time."})
    check_page(page, "attempt")
    press(page, "Sign the mark")
    expect(page.get_by_text("Signed, to release")).to_be_visible()
    follow(page, "First meeting")
    press(page, "Release feedback")
    press(page, "Release")
    expect(page.get_by_text("Released 1 signed attempt.")).to_be_visible()
    check_page(page, "task")


def read_report(page):
    follow(page, "Interviewing skills")
    grades = downloaded(page, page.get_by_role("link", name="Export grades"))
    assert {row["SIS User ID"]: row["First meeting"] for row in grades}["0042"] == "72.5"
    follow(page, "Reports")
    expect(page.get_by_text("mean mark of 72.5")).to_be_visible()
    check_page(page, "report")
    press(page, "Skills by learner")
    cell = page.get_by_role("button", name="Open question, Zoë Núñez")
    expect(cell).to_be_visible()
    check_page(page, "heat-map")
    cell.click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("sleep", re.I))
    check_page(page, "moments")
    follow(page, "Zoë Núñez, in First meeting")
    expect(page).to_have_url(re.compile(r"/sessions/\w+\?turn=1"))


def test_a_course_from_roster_to_report(page, new_page, microphone):
    teacher = new_page(signed_in=False, timezone_id="Europe/London", locale="en-US")
    learner = new_page(signed_in=False, timezone_id="America/New_York", locale="en-US")
    join(teacher, add_teacher(page))
    links = import_roster(teacher)
    write_case_with_principle(teacher)
    write_rubric(teacher)
    set_task(teacher)
    join(learner, links["znunez"])
    make_spoken_attempt(learner, microphone)
    review(teacher)
    read_report(teacher)

    press(learner, "Sign out")
    follow(learner, "Sign in with a password")
    fill(learner, {"Login": "ZNunez", "Password": PASSWORD})
    check_page(learner, "login")
    press(learner, "Sign in")
    follow(learner, "First meeting")
    expect(learner.get_by_text("Your grade is 72.5")).to_be_visible()
    expect(learner.get_by_text("Stay longer next time.")).to_be_visible()
    check_page(learner, "briefing-marked")
    follow(learner, "Account")
    expect(learner.get_by_text("This browser")).to_be_visible()
    check_page(learner, "account")
