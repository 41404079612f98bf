"""The floor as text."""

from .program import Message

FIELDS = ("status", "turn", "depth", "player", "rows", "monsters", "items")


def text_of(reply: Message) -> str:
    player = reply["player"]
    rows = [list(row) for row in reply["rows"]]
    lantern = [{**player["lanternAt"], "glyph": "☼"}] if player["lanternAt"] else []
    for thing in [*reply["items"], *lantern, *reply["monsters"], {**player, "glyph": "@"}]:
        rows[thing["y"]][thing["x"]] = thing["glyph"]
    floor = "\n".join("".join(row).rstrip() for row in rows).strip("\n")
    return (
        f"{floor}\nfloor {reply['depth']}, turn {reply['turn']}, health {player['hp']}/{player['maxHp']}, "
        f"oil {player['oil']}, {reply['status']}\n"
    )
