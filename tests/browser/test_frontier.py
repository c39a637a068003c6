"""The frontier's history."""

import pytest
from playwright.sync_api import expect

YEAR = 365


@pytest.fixture(scope="module")
def year(server):
    campaign = server.campaign("hinterlands")
    campaign.send("day.advance", days=YEAR)
    return campaign


@pytest.fixture
def frontier(year, window):
    window.join(year).view("Frontier")
    expect_day(window, YEAR)
    return window


def slider(window):
    return window.page.get_by_role("slider", name="Day")


def expect_day(window, day):
    expect(window.page.locator(".regions")).to_have_attribute("data-day", str(day))


def test_scrubbing_a_year_shows_each_day_s_map_figures_and_chronicle(year, frontier):
    for day in (0, 91, 300, 182, YEAR):
        slider(frontier).fill(str(day))
        expect_day(frontier, day)
        (record,) = year.items("/frontier/history", from_day=day, to_day=day)
        for region, told in zip(year.read(day=day)["regions"], record["regions"], strict=True):
            shown = frontier.card(region["name"])
            figures = [str(told[measure]) for measure in ("assets", "hexes", "intensity")]
            expect(shown.locator(".chart b")).to_have_text(figures)
            expect(shown.locator(".region-map .home")).to_have_count(told["hexes"])
            expect(shown.locator(".site")).to_have_count(len(region["sites"]))
            expect(shown.locator(".chronicle li")).to_have_text(told["happened"])

    land = [day["regions"][0]["hexes"] for day in year.items("/frontier/history", from_day=0)]
    chart = frontier.page.locator(".chart.hexes svg").first
    expect(chart).to_have_accessible_name(
        f"Land, days 0 to {YEAR}: between {min(land)} and {max(land)}"
    )


def test_a_slider_dragged_over_the_year_reads_only_where_it_starts_and_stops(frontier):
    frontier.requests.clear()
    slider(frontier).evaluate(
        """async (slider) => {
            for (let day = 364; day >= 10; day--) {
                slider.value = day;
                slider.dispatchEvent(new Event("input"));
                await null;
            }
        }"""
    )
    expect_day(frontier, 10)
    assert [url.rpartition("=")[2] for url in frontier.requests if "?day=" in url] == ["364", "10"]


def test_play_runs_day_by_day_and_stops_at_today(frontier):
    slider(frontier).fill(str(YEAR - 4))
    expect_day(frontier, YEAR - 4)
    frontier.requests.clear()
    frontier.button("Play").click()
    expect_day(frontier, YEAR)
    expect(frontier.button("Play")).to_be_visible()
    days = [int(url.rpartition("=")[2]) for url in frontier.requests if "?day=" in url]
    assert days == list(range(YEAR - 3, YEAR + 1))


def test_a_fork_starts_from_the_day_in_view_and_goes_its_own_way(server, year, frontier):
    slider(frontier).fill("30")
    expect_day(frontier, 30)
    frontier.button("Fork from here").click()
    frontier.field("Name").fill("A milder spring")
    frontier.button("Fork").click()
    expect(frontier.page.get_by_role("heading", level=1)).to_have_text("A milder spring")
    fork = server.admin.within(frontier.page.url.split("/")[-2])
    assert fork.read()["regions"] == year.read(day=30)["regions"]

    frontier.button("Let days pass").click()
    expect_day(frontier, 37)
    frontier.button("Open day 38").click()
    expect_day(frontier, 38)
    expect(frontier.suggestion).to_be_visible()
    assert year.read()["day"] == YEAR


def test_a_fork_says_so_when_a_correction_keeps_it_from_starting_on_that_day(server, window):
    campaign = server.campaign("hinterlands")
    first_day = campaign.send("day.advance", days=4)["entries"][0]["position"]
    roll = campaign.items("/rolls")[0]["key"]
    campaign.send("overrule", position=first_day, roll=roll, reason="Cocked.", dependents="replay")
    window.join(campaign).view("Frontier")
    slider(window).fill("2")
    expect_day(window, 2)
    window.button("Fork from here").click()
    expect(window.dialog.locator(".caution")).to_contain_text("on day 4")


def test_an_open_day_shows_who_plays_a_region_and_what_it_has_left(server, window):
    campaign = server.campaign("hinterlands")
    id = campaign.read()["regions"][0]["id"]
    campaign.send("frontier.region.hand_over", region=id, player="Pat")
    campaign.send("frontier.day.open")
    dice = campaign.read(f"/regions/{id}")["dice"]
    caption = window.join(campaign).page.locator(".overview figcaption").first
    facts = ["Played by Pat", f"{dice} Resource Di", "2 actions left"]
    expect(caption.locator("small")).to_contain_text(facts)
