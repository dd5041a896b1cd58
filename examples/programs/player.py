# A player for all three games of Recreio. Try it, then make `choose` cleverer:
#   recreio naval arena --program "mine=python3 player.py" --players "mine,easy"
# On Windows, write py for python3.
import json
import random
import sys


def choose(state):
    """Picks a move. state["game"] says which game it is, and state["board"] how it stands."""
    if state["status"] == "placing":
        return "auto"
    return random.choice(state["legal"])


for line in sys.stdin:
    state = json.loads(line)
    # Standard output is only for moves. Write anything else to standard error.
    if "error" in state:
        print(state["error"]["message"], file=sys.stderr)
    # The last state has no legal moves, and needs no answer.
    if "legal" in state:
        # Without the flush, the move would wait in a buffer until the time ran out.
        print(choose(state), flush=True)
