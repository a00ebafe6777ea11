#!/usr/bin/env python3
"""Takes the cell that makes the longest line, or else blocks the opponent's. It tells the viewer what it weighed."""
import json
import sys


def longest_line(rows, cell, mark):
    """How many marks would be in a row, with this one on the cell."""
    column, row = ord(cell[0]) - ord("A"), int(cell[1:]) - 1

    def run(right, down):
        x, y, count = column + right, row + down, 0
        while 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] == mark:
            x, y, count = x + right, y + down, count + 1
        return count

    return max(1 + run(x, y) + run(-x, -y) for x, y in [(1, 0), (0, 1), (1, 1), (1, -1)])


def search(turn):
    board, mine = turn["position"].split()
    rows, theirs = board.split("/"), "X" if mine == "O" else "O"
    worth = {cell: max(longest_line(rows, cell, mine), longest_line(rows, cell, theirs) - 0.5) for cell in turn["legal"]}
    best = sorted(worth, key=worth.get, reverse=True)[:5]
    # An estimate runs from 0 to 1. This one is only the share of the goal that the cell reaches.
    candidates = [{"move": cell, "estimate": min(1, worth[cell] / turn["rules"]["goal"])} for cell in best]
    return {"move": best[0], "nodes": len(worth), "candidates": candidates}


for line in sys.stdin:
    event = json.loads(line)
    if event.get("event") == "turn":
        print(json.dumps(search(event)), flush=True)
