"""Which keys play which column, for each width of board."""

LETTERS = {3: "jkl", 4: "dfjk", 5: "dfjkl", 6: "sdfjkl"}
# The arrows are in the order that dance games use. A gamepad's shoulders add the outer columns.
PAD = {
    3: ("left", "down", "right"),
    4: ("left", "down", "up", "right"),
    5: ("pad-l", "left", "down", "right", "pad-r"),
    6: ("pad-l", "left", "down", "up", "right", "pad-r"),
}


def layouts(columns: int) -> tuple[tuple[str, ...], ...]:
    """Letters, digits and gamepad: each names one key a column, from the left."""
    return tuple(LETTERS[columns]), tuple("123456"[:columns]), PAD[columns]
