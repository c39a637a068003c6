from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require


def test_the_reference_page_works_with_nothing_but_its_own_server(server):
    chromium = require("chromium", "the reference page")
    requested, logged = [], []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_default_timeout(60_000)
        page.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda said: logged.append(said.text))
        page.goto(f"{server.url}/docs#/public/get_health")
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text('"ok"', timeout=60_000)
    assert f"{server.url}/health" in requested
    assert [url for url in requested if not url.startswith((server.url, "data:"))] == []
    assert [line for line in logged if "Content Security Policy" in line] == []
