"""Engines that are exact but for one flaw, each as a real engine has it. Usage: flawed.py FLAW

The exact answers come from `segcircle eval`.
"""
import csv
import math
import subprocess
import sys
from fractions import Fraction

FLAW = sys.argv[1]
GEOMETRY = {"tangent_line": "sphere", "t_at_tangents": "circle", "small_root": "circle",
            "on_axis": "wall", "touching": "wall", "seam": "wall", "no_crossing": "wall",
            "approach_but_for_ties": "wall"}[FLAW]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def minus(a, b):
    return [Fraction(x) - Fraction(y) for x, y in zip(a, b, strict=True)]


def is_line_tangent(start, end, center, radius):
    a, d = minus(center, start), minus(end, start)
    return dot(d, d) > 0 and dot(a, d) ** 2 == dot(d, d) * (dot(a, a) - Fraction(radius) ** 2)


def square_distance(point, start, end):
    a, d = minus(point, start), minus(end, start)
    t = min(max(dot(a, d) / dot(d, d), 0), 1) if any(d) else 0
    return dot(a, a) - 2 * t * dot(a, d) + t * t * dot(d, d)


def wall_verdict(n, row):
    a, b, c, d, reach = n[0:2], n[2:4], n[5:7], n[7:9], Fraction(n[4]) + Fraction(n[9])
    if row["hit"] == "0":
        return False
    if FLAW == "approach_but_for_ties":
        return row["approaching"] == "1" or row["contact"] == "touch" or row["start"] == "on"
    if FLAW == "touching":
        return row["start"] != "on"
    if FLAW == "on_axis":
        return square_distance(a, c, d) > 0
    if FLAW == "seam":
        first, axis = [float(row["first_x"]), float(row["first_y"])], minus(d, c)
        return not any(axis) or row["first_t"] == "0" or dot(minus(first, c), axis) != 0
    # It tests only the four ends, and overflows besides.
    ends = [(a, c, d), (b, c, d), (c, a, b), (d, a, b)]
    return max(map(abs, n)) < 1e154 and any(square_distance(*each) <= reach**2 for each in ends)


def reply(n, row):
    if GEOMETRY == "wall":
        return int(wall_verdict(n, row))
    if FLAW == "tangent_line":
        return int(row["hit"] == "1" or is_line_tangent(n[0:3], n[3:6], n[6:9], n[9]))
    if row["hit"] == "0" or row["start"] != "outside":
        return row["hit"]
    if FLAW == "t_at_tangents":
        return f"1 first_t={0 if is_line_tangent(n[0:2], n[2:4], n[4:6], n[6]) else row['first_t']}"
    a, d = [n[4] - n[0], n[5] - n[1]], [n[2] - n[0], n[3] - n[1]]
    excess, p = dot(a, a) - n[6] * n[6], dot(a, d)
    return f"1 first_t={excess / (p + math.sqrt(max(p * p - dot(d, d) * excess, 0)) or 1)!r}"


text = sys.stdin.read()
answers = subprocess.run(["segcircle", "eval", "--geometry", GEOMETRY], input=text, text=True,
                         capture_output=True, check=True).stdout
for line, row in zip(text.splitlines(), csv.DictReader(answers.splitlines()), strict=True):
    print(reply([float(word) for word in line.split()], row))
