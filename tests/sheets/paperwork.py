"""Small packs to print, and ways to read a PDF back."""

import io
import json

import pypdfium2
from PIL import Image, ImageChops

from rulewright.pack import load
from rulewright.sheets import render
from rulewright.sheets.options import PrintOptions

MM = 72 / 25.4
HEAD = "format: 1\ngame: demo\nname: Demo\nplayers: 2-3\n"


def game(**sections):
    """A game.yaml. JSON is YAML, and spares the tests any quoting."""
    return HEAD + "".join(
        f"{name}: {json.dumps(body, ensure_ascii=False)}\n" for name, body in sections.items()
    )


def numbered(count, /, **fields):
    return {f"c{n}": {"name": f"Front{n:03}", **fields} for n in range(count)}


def png(color):
    data = io.BytesIO()
    Image.new("RGB", (8, 8), color).save(data, "png")
    return data.getvalue()


def printed(folder, report=None, **options):
    return render(load(folder), PrintOptions(reference=False, **options), report)


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def text_of(pdf):
    """All its text, with one space wherever there is any."""
    return " ".join(word for page in pages(pdf) for word in page.get_textpage().get_text_range().split())


def size_of(page):
    return tuple(round(side / MM, 1) for side in page.get_size())


def boxes(page, word):
    """Left, top, right and bottom of each occurrence, in millimetres from the top left."""
    text, found = page.get_textpage(), []
    search = text.search(word, match_case=True)
    while hit := search.get_next():
        lefts, bottoms, rights, tops = zip(
            *(text.get_charbox(n) for n in range(hit[0], sum(hit))), strict=True
        )
        height = page.get_height()
        found.append(
            tuple(v / MM for v in (min(lefts), height - max(tops), max(rights), height - min(bottoms)))
        )
    return found


def centres(page, word):
    return [((left + right) / 2, (top + bottom) / 2) for left, top, right, bottom in boxes(page, word)]


def picture(page, per_mm=4):
    return page.render(scale=per_mm / MM).to_pil().convert("RGB")


def color_at(page, x, y):
    return "#{:02x}{:02x}{:02x}".format(*picture(page).getpixel((x * 4, y * 4)))


def extent(page, color, above=300):
    """The box around all that is painted in this colour, in millimetres."""
    image = picture(page, 8)
    image = image.crop((0, 0, image.width, min(image.height, above * 8)))
    distance = ImageChops.difference(image, Image.new("RGB", image.size, color))
    red, green, blue = distance.split()
    near = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 * (value < 3))
    return tuple(side / 8 for side in near.getbbox())
