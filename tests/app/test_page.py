"""The page in real Chromium."""

import shutil
import socket
import threading

import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from swesimp.app.server.api import create_app
from tests.documents.word_files import paragraphs, report

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="Install Chromium.")]
TEXT = "🙂 Hej! Du erhåller ett kvitto. Ansökan prövas av nämnden."
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def url(simplifier):
    server = uvicorn.Server(uvicorn.Config(create_app(simplifier), log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, url):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("request", lambda request: url in request.url or faults.append(request.url))
        page.goto(url)
        yield page
        assert faults == []


def simplify(page, text):
    page.get_by_label("Klistra in text").fill(text)
    press(page, "Förenkla")
    expect(page.get_by_role("status")).to_contain_text("Klart")


def press(page, name):
    page.get_by_role("button", name=name).first.press("Enter")


def copied(page):
    press(page, "Kopiera")
    expect(page.get_by_role("status")).to_contain_text("kopierad")
    return page.evaluate("navigator.clipboard.readText()")


def test_decisions_by_keyboard_outlive_a_reload_and_can_be_undone(page):
    simplify(page, TEXT)
    press(page, "Avvisa : Aktiv form")
    expect(page.get_by_role("button", name="Avvisa", pressed=True)).to_be_focused()
    press(page, "Annat ord")
    page.get_by_label("Din egen text").fill("hämtar")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Ordet är bytt")
    page.reload()
    assert copied(page) == TEXT.replace("erhåller", "hämtar")
    press(page, "Ångra")
    press(page, "Ångra")
    assert copied(page) == "🙂 Hej! Du får ett kvitto. Nämnden prövar ansökan."


def test_a_second_tab_takes_over_the_review(page, url):
    simplify(page, TEXT)
    second = page.context.new_page()
    second.goto(url)
    expect(second.locator(".sentence")).to_have_count(3)
    expect(page.locator("main")).to_contain_text("en annan flik")


def test_markup_stays_text(page):
    text = "<img src=x onerror=alert(1)> och <b>fet</b> stil."
    simplify(page, text)
    expect(page.locator(".output")).to_contain_text(text)
    expect(page.locator("#sentences img, #sentences b")).to_have_count(0)


def test_settings_reach_the_simplifier(page):
    page.get_by_text("Skyddade termer", exact=True).click()
    page.get_by_label("Ord som aldrig ska bytas").fill("erhålla")
    page.get_by_text("Finjustera").click()
    page.get_by_role("slider", name="Textens längd").fill("0.5")
    simplify(page, "Du erhåller ett kvitto.")
    expect(page.locator("#notices")).to_contain_text("du bad om 50 % och fick 100 %")
    expect(page.locator("#lix")).to_contain_text("29")


def test_a_word_file_comes_back_with_tracked_changes(page, tmp_path):
    (tmp_path / "beslut.docx").write_bytes(report())
    page.locator("#file").set_input_files(tmp_path / "beslut.docx")
    expect(page.get_by_role("status")).to_contain_text("Klart")
    with page.expect_download() as download:
        press(page, "Ladda ner")
    data = download.value.path().read_bytes()
    assert download.value.suggested_filename == "beslut-förenklad.docx"
    assert "Du får ett kvitto." in paragraphs(data)
    assert paragraphs(data, reject=True) == paragraphs(report())


def test_a_damaged_file_gets_a_swedish_message_and_costs_no_work(page, tmp_path):
    simplify(page, TEXT)
    (tmp_path / "a.docx").write_text("Hej")
    page.locator("#file").set_input_files(tmp_path / "a.docx")
    expect(page.get_by_role("alert")).to_contain_text("Filen är skadad")
    expect(page.locator(".sentence")).to_have_count(3)


@pytest.mark.parametrize("width", [1280, 320])
def test_axe_finds_no_fault_and_nothing_scrolls_sideways(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    simplify(page, TEXT)
    for summary in page.locator("summary").all():
        summary.click()
    tags = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}
    assert Axe().run(page, options=tags).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
    press(page, "Annat ord")
    assert Axe().run(page, options=tags).response["violations"] == []
