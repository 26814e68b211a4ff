"""A plot of how many puzzles each model has solved by each time."""

from __future__ import annotations

import math
from html import escape

WIDTH, HEIGHT = 680, 380
LEFT, RIGHT, TOP, BOTTOM = 60, 530, 20, 330
FASTEST = 0.01
COLOURS = ["#0b6e4f", "#1f6feb", "#c2570c", "#6e7781", "#8250df"]


def solved_against_time(times: dict[str, list[float]], limit: float) -> str:
    count = max(map(len, times.values()))

    def x(seconds: float) -> float:
        share = math.log(max(seconds, FASTEST) / FASTEST) / math.log(limit / FASTEST)
        return round(LEFT + share * (RIGHT - LEFT), 1)

    def y(solved: float) -> float:
        return round(BOTTOM - solved / count * (BOTTOM - TOP), 1)

    def text(left: float, top: float, words: str, style: str = 'text-anchor="middle"') -> str:
        return f'<text x="{left}" y="{top}" {style}>{escape(words)}</text>'

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for power in range(-2, math.floor(math.log10(limit)) + 1):
        parts.append(f'<path d="M{x(10**power)} {TOP}V{BOTTOM}" stroke="#d8dee4"/>')
        parts.append(text(x(10**power), BOTTOM + 18, f"{10**power:g}"))
    for solved in range(0, count + 1, 5 * math.ceil(count / 35)):
        parts.append(f'<path d="M{LEFT} {y(solved)}H{RIGHT}" stroke="#d8dee4"/>')
        parts.append(text(LEFT - 8, y(solved) + 4, str(solved), 'text-anchor="end"'))
    parts.append(text((LEFT + RIGHT) / 2, BOTTOM + 40, "CPU seconds"))
    turned = 'text-anchor="middle" transform="rotate(-90)"'
    parts.append(text(-(TOP + BOTTOM) / 2, 18, f"puzzles solved, of {count}", turned))
    for k, (label, all_times) in enumerate(reversed(times.items())):
        finished = sorted(seconds for seconds in all_times if seconds < limit)
        steps = "".join(f"H{x(seconds)}V{y(i)}" for i, seconds in enumerate(finished, 1))
        colour = COLOURS[k % len(COLOURS)]
        line = f'fill="none" stroke="{colour}" stroke-width="2"'
        parts.append(f'<path d="M{LEFT} {BOTTOM}{steps}H{RIGHT}" {line}/>')
        legend = f"{label}: {len(finished)}"
        parts.append(text(RIGHT + 12, TOP + 30 + 22 * k, legend, f'fill="{colour}"'))
    frame = f'viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" font-family="sans-serif"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {frame} font-size="13">'
    return "\n".join([svg, *parts, "</svg>\n"])
