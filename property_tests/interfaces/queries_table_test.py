"""The table in docs/queries.md has every query, in every language, under names that exist."""
import ast
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = "src/library/include/segcircle/"


def code_of(*paths: str) -> str:
    """Without comments, since a name in one declares nothing."""
    text = "\n".join((ROOT / path).read_text() for path in paths)
    return re.sub(r"//[^\n]*|/\*.*?\*/", "", text, flags=re.DOTALL)


def names_in_cpp() -> set[str]:
    """A public query is declared after its result's type, and before any `private:`."""
    declared = r"(?:auto|bool|void|size_t|Box|Move|Scene|>) (\w+)\("
    free = code_of(*(HEADERS + name for name in (
        "path_queries.inc", "mover_queries.inc", "shape_queries.inc", "batch.hpp", "arrays.hpp")))
    members = code_of(HEADERS + "scene.hpp").split("private:")[0]
    return {*re.findall(declared, free),
            *(f"Scene::{name}" for name in re.findall(declared, members))}


def names_in_c() -> set[str]:
    """Those that are in space too."""
    names = set(re.findall(r"(segcircle_\w+)\(", code_of(HEADERS + "segcircle.h")))
    return {name for name in names if name.replace("segcircle_", "segcircle_space_") in names}


def names_in_javascript() -> set[str]:
    """Those that are in space too, and the plane's queries of an array of circles."""
    def names(text: str) -> set[str]:
        scene = re.search(r"^( *)(?:export )?class Scene \{(.*?)^\1\}", text,
                          re.DOTALL | re.MULTILINE)
        methods = re.findall(r"^ *(\w+)[(<]", scene[2], re.MULTILINE) if scene else []
        return {*re.findall(r"function (\w+)", text), *(f"Scene.{name}" for name in methods)}

    plane, space = code_of("src/web/package/segcircle.d.ts").split("export namespace space")
    return names(plane) & (names(space) | {"markHits", "anyHit", "firstHit"})


def names_in_python() -> set[str]:
    """From the source, so that the extension need not be built."""
    def nodes(name: str) -> list[ast.AST]:
        return list(ast.walk(ast.parse((ROOT / "src/python/segcircle" / name).read_text())))

    scene = next(node for node in nodes("scene.py")
                 if isinstance(node, ast.ClassDef) and node.name == "Scene")
    return {*(node.name for node in nodes("__init__.py") if isinstance(node, ast.alias)),
            *(f"Scene.{node.name}" for node in scene.body if isinstance(node, ast.FunctionDef))}


def read_rows() -> list[dict[str, str]]:
    lines = (ROOT / "docs/queries.md").read_text().splitlines()
    heading, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]]
                         for line in lines if line.startswith("|"))
    return [dict(zip(heading, row, strict=True)) for row in rows]


def names_in(cell: str) -> list[str]:
    return [] if cell.startswith("None:") else re.findall(r"`(.+?)`", cell)


class QueriesTable(unittest.TestCase):
    def test_each_cell_has_names_that_exist_or_a_reason(self) -> None:
        public = {"C++": names_in_cpp(), "C": names_in_c(), "JavaScript": names_in_javascript(),
                  "Python": names_in_python()}
        for row in read_rows():
            for language, known in public.items():
                with self.subTest(row=row["Asks"], language=language):
                    names = names_in(row[language])
                    self.assertEqual([name for name in names if name not in known], [])
                    if not names:
                        self.assertRegex(row[language], r"^None: \w+ \w+", "give the reason")

    def test_each_query_of_the_librarys_table_has_a_row(self) -> None:
        table = code_of("src/library/table/queries.hpp")
        free = re.findall(r"^ *SEGCIRCLE_QUERY\((\w+)", table, re.MULTILINE)
        members = [name if name == "raycast" else f"Scene::{name}"
                   for name in re.findall(r'\badd\(\s*"(\w+)"', table)]
        self.assertIn("collides", free)
        self.assertIn("Scene::first_hit", members)
        listed = {name for row in read_rows() for name in names_in(row["C++"])}
        # That one only reads back a move's turns.
        self.assertEqual({*free, *members} - listed, {"Scene::listed_turn"})


unittest.main()
