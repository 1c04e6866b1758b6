"""Things that a player does on the page, for the tests of both games."""

from playwright.sync_api import Locator, Page, expect

GAMES = {"hogwarts": "Hogwarts", "beasts": "Magical Beasts"}
AWKWARD_NAMES = ("<img src=x onerror=1>", "李明", "ليلى", "W" * 24)


def type_names(page: Page, *names: str) -> None:
    for seat, name in enumerate(names):
        page.get_by_role("textbox", name=f"Player {seat + 1}").fill(name)


def start_game(page: Page, game: str, *names: str) -> None:
    page.get_by_role("button", name=GAMES[game], exact=True).click()
    type_names(page, *names)
    page.get_by_role("button", name=f"Start {GAMES[game]}").click()
    settled(page)


def settled(page: Page) -> None:
    """Wait until the referee shows the outcome of this phone's last tap and is ready for another."""
    page.wait_for_selector(".referee[aria-busy=false]")


def tap(page: Page, name: str) -> None:
    """Tap the referee's button with this name, and wait for the outcome."""
    settled(page)
    page.get_by_role("button", name=name).click()
    settled(page)


def double_tap(control: Locator, across: float = 0.5) -> None:
    """Two taps on one spot, this far across the control. They count as quick however slow the machine is."""
    page = control.page
    set_pause = "(ms) => document.documentElement.style.setProperty('--settle-ms', ms)"
    control.scroll_into_view_if_needed()
    edges = control.bounding_box()
    spot = edges["x"] + edges["width"] * across, edges["y"] + edges["height"] / 2
    page.mouse.click(*spot)
    page.evaluate(set_pause, 60_000)
    page.mouse.click(*spot)
    page.evaluate(set_pause, 0)


def overflow(page: Page) -> int:
    """How many pixels wider than the screen the page is."""
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


def lines_of_text(things: Locator) -> set[int]:
    """Over how many lines each piece of text directly inside these runs."""
    counts = things.evaluate_all("""(all) => all.flatMap((one) => [...one.childNodes])
        .filter((node) => node instanceof Text)
        .map((text) => {
            const range = new Range();
            range.selectNode(text);
            return range.getClientRects().length;
        })""")
    return set(counts)


def move(box, route: str, **body: object) -> None:
    """A move from some other phone, which has no seat."""
    seen = box.state()["game"]["revision"]
    box.http.post(f"/api/game/{route}", json={"seen": seen, **body}).raise_for_status()


def caught_up(box, *pages: Page) -> None:
    last = box.state()["game"]["log"][-1]["text"]
    for page in pages:
        expect(page.locator(".log li").first).to_have_text(last)
        settled(page)


def claim_seat(page: Page, name: str) -> None:
    page.get_by_text("A phone each?").click()
    tap(page, f"I am {name}")
    expect(page.locator(".hand h2")).to_contain_text(name)


def hear(box, page: Page, button: str, sound: str) -> None:
    box.next_draws(sound)
    box.press(button)
    expect(page.locator(".last-sound h2")).to_have_text(f"{sound.title()}!")


def pick(page: Page, *names: str) -> None:
    for name in names:
        page.locator(".who-goes-where").get_by_role("button", name=name).click()


def assert_in_reach(things: Locator) -> None:
    """With no scrolling, a finger on the middle of each would meet it and nothing else."""
    expect(things.first).to_be_visible()
    things.page.wait_for_function(
        """(all) => all.every((one) => {
            const { x, y, width, height } = one.getBoundingClientRect();
            return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })""",
        arg=things.element_handles(),
    )
