from playwright.sync_api import expect

from tests.browser.checks import check_page


def test_a_link_signs_in_once_and_leaves_the_address_bar(new_page, server):
    page, link = new_page(signed_in=False), server.link()
    page.goto("/")
    expect(page.get_by_text("voicesim link")).to_be_visible()
    check_page(page, "signin")

    page.goto(link)
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()

    page.goto(link)
    expect(page.get_by_role("alert")).to_contain_text("used already")
    assert page.url == f"{server.url}/signin"
