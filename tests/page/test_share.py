"""The link for the next player, and the kits to print."""

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.page.steps import overflow

A4_WIDTH, A4_HEIGHT = 595, 842


def test_both_kits_download_on_the_chosen_paper_after_a_wait_that_is_shown(open_phone):
    page = open_phone("share")
    page.get_by_role("button", name="A4").click()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Download the kit for Magical Beasts").click()
        expect(page.get_by_text("Drawing the pages.")).to_be_visible()
        page.get_by_role("button", name="Download the kit for Hogwarts").click()
    expect(page.get_by_text("Ready:")).to_have_count(2, timeout=120_000)
    assert download.value.suggested_filename == "beasts-kit-a4.pdf"
    sheet = PdfReader(download.value.path()).pages[0].mediabox
    assert {round(sheet.width), round(sheet.height)} == {A4_WIDTH, A4_HEIGHT}


def test_the_next_player_is_shown_each_link_as_it_is_now_and_a_kit_that_fails_says_why(open_phone):
    page = open_phone("table")
    links = [f"http://{host}:9750/?key={'k' * 32}" for host in ("hogwarts.local", "192.0.2.7")]
    code = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"
    page.route("**/api/link", lambda route: route.fulfill(json={"links": links, "qr": [code, code]}))
    page.route("**/api/print/*", lambda route: route.fulfill(status=422, json={"error": "Out of ink."}))
    page.get_by_role("link", name="Share").click()
    expect(page.get_by_text(links[0])).to_be_visible()
    page.get_by_role("button", name="Try another address").click()
    expect(page.get_by_text(links[1])).to_be_visible()
    assert overflow(page) == 0

    links[:] = [link.replace("kk", "nn") for link in links]
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text(links[1])).to_be_visible()

    page.get_by_role("button", name="Download the kit for Hogwarts").click()
    expect(page.get_by_text("Out of ink.")).to_be_visible()

    page.route("**/api/**", lambda route: route.fulfill(status=401, json={"error": "No key."}))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".banners")).to_contain_text("This page needs the table")  # true if it never had one
    expect(page.locator(".qr")).to_have_count(0)
