"""The yardstick for drawing: boards as a careful matplotlib user would draw them.

Usage: matplotlib_board.py BOARDS.jsonl PATTERN
Each line is the output of `rect replay show --format json`. One figure serves them all.
"""

import json
import sys

import matplotlib
import numpy
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import ListedColormap, to_rgb
from matplotlib.figure import Figure


def cells(board, seats):
    codes = numpy.zeros(128, dtype=numpy.uint8)
    codes[ord("a"):ord("a") + seats] = range(1, seats + 1)
    codes[ord("A"):ord("A") + seats] = range(seats + 1, 2 * seats + 1)
    letters = numpy.frombuffer("".join(board).encode(), dtype=numpy.uint8)
    return codes[letters].reshape(len(board), -1)


def main():
    with open(sys.argv[1]) as lines:
        states = [json.loads(line) for line in lines]
    seats = len(states[0]["scores"])
    paints = [to_rgb(color) for color in matplotlib.color_sequences["tab10"][:seats]]
    fills = [tuple(0.6 + 0.4 * part for part in paint) for paint in paints]

    figure = Figure(figsize=(8, 8), dpi=100)
    FigureCanvasAgg(figure)
    axes = figure.add_axes((0.06, 0.09, 0.88, 0.86))
    image = axes.imshow(cells(states[0]["board"], seats), interpolation="nearest", vmin=0,
                        vmax=2 * seats, cmap=ListedColormap([(1, 1, 1), *paints, *fills]))
    robots = [axes.plot([], [], "o", color=paint, markeredgecolor="white", label=" ")[0]
              for paint in paints]
    legend = figure.legend(loc="lower center", ncol=seats, frameon=False)

    for state in states:
        image.set_data(cells(state["board"], seats))
        for seat in range(seats):
            robots[seat].set_data(*zip(*state["robots"][seat]))
            legend.get_texts()[seat].set_text(f"seat {seat}: {state['scores'][seat]}")
        axes.set_title(f"Round {state['round']}")
        figure.savefig(sys.argv[2] % state["round"])


main()
