"""Joins the PDFs of several runs of Typst into one, and marks where a print shop is to cut."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import RectangleObject

from rulewright.sheets.scene import Face

_POINTS = 72 / 25.4  # in a millimetre


class Book:
    """A document with its links and bookmarks, to which others are added."""

    def __init__(self, first: bytes) -> None:
        self._writer = PdfWriter(clone_from=BytesIO(first))

    @property
    def pages(self) -> int:
        return len(self._writer.pages)

    def append(self, pdf: bytes, *, without_last_page: bool) -> None:
        reader = PdfReader(BytesIO(pdf))
        self._writer.append(reader, pages=(0, len(reader.pages) - without_last_page))
        _let_go(reader, self._writer)

    def pdf(self) -> bytes:
        self._writer.write(result := BytesIO())
        return result.getvalue()


def keywords_of(pdf: bytes) -> str:
    """The one way that a template has of saying something to its caller."""
    about = PdfReader(BytesIO(pdf)).metadata
    return str(about["/Keywords"]) if about else ""


def bind_batches(batches: Iterable[bytes], pages: Sequence[Face], title: str) -> bytes:
    """`pages` are those of all the batches, in order."""
    book, faces = PdfWriter(), iter(pages)
    pictures: dict[bytes, Any] = {}
    for batch in batches:
        reader = PdfReader(BytesIO(batch))
        book.pdf_header = reader.pdf_header
        for page in reader.pages:
            _share_pictures(page, book, pictures)
            _mark_cut(book.add_page(page), next(faces))
        _let_go(reader, book)
    book.add_metadata({"/Title": title})
    book.write(result := BytesIO())
    return result.getvalue()


def _let_go(reader: PdfReader, book: PdfWriter) -> None:
    """Or it stays in memory, first through the book and then through its own cycles."""
    book.reset_translation(reader)
    reader.stream.close()
    reader.close()


def _share_pictures(page: PageObject, book: PdfWriter, known: dict[bytes, Any]) -> None:
    """Each batch brings its own copy of a picture, and the book needs one."""
    resources: Any = page.get("/Resources", {}).get_object()
    drawn = resources["/XObject"] if "/XObject" in resources else {}  # noqa: SIM401 (`get` follows no reference)
    for name in list(drawn):
        picture = drawn[name]
        if picture.get("/Subtype") == "/Image" and picture.indirect_reference.pdf is not book:
            key = _fingerprint_picture(picture)
            if key not in known:
                known[key] = picture.clone(book).indirect_reference
            drawn[name] = known[key]


def _fingerprint_picture(picture: Any) -> bytes:
    """Of its pixels, without decoding them. pypdf's own hashes count the numbers of objects too."""
    digest = sha256(f"{picture['/Width']} {picture['/Height']}".encode() + picture._data)
    if "/SMask" in picture:
        digest.update(_fingerprint_picture(picture["/SMask"]))
    return digest.digest()


def _mark_cut(page: PageObject, face: Face) -> None:
    if face.trim is not None:
        cut, (left, bottom, right, top) = face.trim * _POINTS, page.mediabox
        page.bleedbox = RectangleObject((left, bottom, right, top))
        page.trimbox = RectangleObject((left + cut, bottom + cut, right - cut, top - cut))
