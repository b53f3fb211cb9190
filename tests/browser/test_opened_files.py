"""A puzzle file that is opened in the page reads in every encoding that the command line takes."""

from playwright.sync_api import expect

from tests.browser.driving import awake


def test_a_file_in_any_encoding_opens(visit):
    page = visit("embed/widgets/play-1.html")
    awake(page)
    for width, code in enumerate(["cp932", "utf-16", "utf-16-be", "cp1252"], 2):
        title, clue = ("Rätsel", "2") if code == "cp1252" else ("問題", "２")
        text = f"{title}\r\n{clue * width}\r\n{'.' * width}\r\n"
        file = {"name": "puzzle.txt", "mimeType": "text/plain", "buffer": text.encode(code)}
        page.locator('.tj-widget [type="file"]').first.set_input_files(file)
        expect(page.locator('.tj-widget [data-atom^="h1,"]')).to_have_count(width, timeout=20_000)
