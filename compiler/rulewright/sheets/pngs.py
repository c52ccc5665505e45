"""A picture file for each face and each back, under names that any system can write."""

from collections.abc import Iterable, Iterator

from rulewright.diagnostics import UsageError
from rulewright.model.nouns import Design
from rulewright.output import portable_name
from rulewright.sheets.job import Job
from rulewright.sheets.pages.single import page_for_one
from rulewright.sheets.scene import Face

_MOST_PIXELS = 8000  # along one side


def png_files(job: Job, designs: Iterable[Design], ppi: float, backs: bool) -> dict[str, bytes]:
    faces: dict[str, Face] = {}
    taken: set[str] = set()
    for folder, name, face in {id(each[2]): each for each in _named_faces(job, designs, backs)}.values():
        faces[_free_name(folder, name, taken)] = face
    longest = max((max(face.width, face.height) for face in faces.values()), default=1)
    if longest / 25.4 * ppi > _MOST_PIXELS:
        most = int(_MOST_PIXELS * 25.4 / longest)
        raise UsageError(
            f"A picture would be over {_MOST_PIXELS} pixels long. Ask for at most {most} dots per inch."
        )
    return dict(
        zip(
            faces,
            job.press.pictures([page_for_one(face) for face in faces.values()], "png", ppi),
            strict=True,
        )
    )


def _named_faces(job: Job, designs: Iterable[Design], backs: bool) -> Iterator[tuple[str, str, Face]]:
    for design in designs:
        yield f"{design.family}s", design.id, job.face(design)
        back = job.back(design) if backs or job.reverse(design) else None
        if back and back.design:
            yield f"{design.family}s", back.design.id, back
        elif back:
            is_usual = design.family == "card" and (back.width, back.height) == job.theme.card_size
            size = "" if is_usual else f"-{back.width:g}x{back.height:g}"
            yield "backs", f"{design.back or design.family}{size}", back


def _free_name(folder: str, name: str, taken: set[str]) -> str:
    """Windows keeps `con.png` and the like for its devices, and takes `Fire.png` for `fire.png`."""
    name = first = portable_name(f"{name}.png").removesuffix(".png")
    number = 1
    while f"{folder}/{name}".casefold() in taken:
        number += 1
        name = f"{first}-{number}"
    taken.add(f"{folder}/{name}".casefold())
    return f"png/{folder}/{name}.png"
