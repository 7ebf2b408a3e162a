from playwright.sync_api import expect

from tests.browser.checks import check_page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_part(page, name):
    page.get_by_role("navigation", name="Parts of the case").get_by_role(
        "button", name=name
    ).click()


def wait_until_saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def stored(page):
    wait_until_saved(page)
    return page.request.get(page.url.replace("/library/", "/api/library/")).json()


def test_a_teacher_writes_tries_and_publishes_a_case(page):
    page.goto("/library")
    check_page(page, "library")
    press(page, "New case")
    press(page, "Start blank")
    page.get_by_label("Name", exact=True).fill("Noor")
    press(page, "Voice")
    with page.expect_response("**/api/studio/voice") as sound:
        press(page, "Play the voice")
    assert sound.value.ok
    wait_until_saved(page)

    press(page, "Condition › What it is")  # noqa: RUF001
    expect(page.get_by_label("What it is")).to_be_focused()
    page.keyboard.type("Grief")
    open_part(page, "Facts")
    for words in ("I have insomnia.", "I burned all his letters."):
        press(page, "Add a fact")
        page.get_by_label("What the client says").fill(words)
    page.get_by_label("When they tell it").select_option(label="Only with enough trust")
    page.get_by_label("Add to: Where their mind").select_option(label="I have insomnia.")
    expect(page.get_by_text("sounds like a textbook")).to_be_visible()
    check_page(page, "studio-facts")
    page.get_by_role("button", name="I have insomnia. To check").click()
    press(page, "Remove this fact")
    assert [fact["leads_to"] for fact in stored(page)["draft"]["facts"]] == [[]]

    open_part(page, "Prompt")
    expect(page.get_by_label("Prompt", exact=True)).to_have_value("Noor.")
    page.get_by_label("Prompt", exact=True).fill("You are Noor. You burned all his letters.")
    expect(page.get_by_text("gives away the locked fact").first).to_be_visible()
    press(page, "Go back to the drafted prompt")

    press(page, "Try it")
    press(page, "Start a trial")
    page.get_by_label("You say").fill("What brings you here?")
    page.keyboard.press("Enter")
    press(page, "Rewrite")
    page.get_by_label("What should the client have said?").fill("My daughter made me come.")
    press(page, "Make a principle")
    page.get_by_label("Principle", exact=True).fill("Blame your daughter.")
    check_page(page, "studio-principle")
    press(page, "Add the principle")
    press(page, "Answer again")
    expect(page.get_by_text("From the line “My daughter made me come.”")).to_be_visible()
    open_part(page, "Limits")
    check_page(page, "studio-trial")

    press(page, "Publish")
    press(page, "Publish now")
    expect(page.get_by_text("Version 1", exact=True)).to_be_visible()
    # Leaving at once still saves what was typed.
    open_part(page, "Person")
    page.get_by_label("Name", exact=True).fill("Noor Aziz")
    page.get_by_role("link", name="All cases").click()
    page.get_by_role("link", name="Noor Aziz").click()
    press(page, "Versions")
    press(page, "Restore version 1 as the draft")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Noor")
    press(page, "Retire")
    press(page, "Retire it")
    expect(page.get_by_text("Retired", exact=True)).to_be_visible()


def test_two_editors_never_overwrite_each_other(page, new_page):
    page.goto("/library/case/maya")
    press(page, "Make a copy")
    wait_until_saved(page)
    other = new_page()
    other.goto(page.url)
    wait_until_saved(other)

    page.get_by_label("Occupation").fill("Porter")
    wait_until_saved(page)
    other.get_by_label("Education").fill("Evening classes")
    expect(other.get_by_label("Occupation")).to_have_value("Porter")
    wait_until_saved(other)
    page.get_by_label("Education").fill("None")
    press(page, "Keep mine as a copy")

    expect(page).not_to_have_url(other.url)
    assert stored(page)["draft"]["person"]["education"] == "None"
    assert stored(other)["draft"]["person"]["education"] == "Evening classes"

    open_part(other, "Stages")
    press(other, "Contemplation")
    check_page(other, "studio-stages")
    open_part(other, "Condition")
    press(other, "Questionnaires")
    other.get_by_label("Appetite").select_option("3")
    assert stored(other)["draft"]["condition"]["scales"]["phq9"] == [1, 1, 3, 2, 3, 1, 1, 0, 0]


def test_a_teacher_picks_conditions_and_tries_a_rubric(page):
    session = page.request.post("/api/sessions", data={"persona": "maya"}).json()["id"]
    page.request.post(f"/api/sessions/{session}/turns", data={"text": "What brings you here?"})
    page.request.post(f"/api/sessions/{session}/end")
    page.goto("/library/rubric")
    press(page, "New rubric")
    page.get_by_label("Title").fill("Asking well")
    page.get_by_label("Fewest turns").fill("1")
    press(page, "Add a dimension")
    page.get_by_label("Dimension", exact=True).fill("Questions")
    page.get_by_label("Weight", exact=True).fill("40")
    press(page, "Add a condition")
    page.get_by_label("What the learner does").fill("Asks openly")
    page.get_by_label("Points", exact=True).fill("10")
    page.get_by_label("Add to: Count turns").select_option(label="Open question")
    expect(page.get_by_text("make them total 100").first).to_be_visible()
    press(page, "Publish")
    expect(page.get_by_role("button", name="Publish now")).to_be_disabled()
    press(page, "Not now")

    press(page, "Scale them to 100")
    press(page, "Try it")
    expect(page.get_by_text("100 of 100", exact=True).first).to_be_visible()
    check_page(page, "studio-rubric")


def test_an_imported_case_draws_on_a_note_and_is_downloaded(page):
    page.goto("/library/note")
    press(page, "New note")
    page.get_by_label("A question that it answers").fill("How do you sleep?")
    page.get_by_label("The answer").fill("I lie there going over work.")
    press(page, "Publish")
    press(page, "Publish now")
    expect(page.get_by_text("Version 1", exact=True)).to_be_visible()

    page.goto("/library")
    record = b'{"description": "Kim is a 40-year-old woman. She cannot sleep."}'
    file = {"name": "kim.json", "mimeType": "application/json", "buffer": record}
    page.locator("input[type=file]").set_input_files(file)
    open_part(page, "Knowledge")
    press(page, "Pick from the library")
    press(page, "Add")
    press(page, "Done")
    with page.expect_download() as download:
        press(page, "Download")
    assert "I lie there going over work." in download.value.path().read_text()
