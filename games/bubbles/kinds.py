"""The kinds of bubble, by their letters in a level."""

CLASSIC_COLOURS = "RYGBP"
COLOURS = CLASSIC_COLOURS + "OW"
STONE = "X"
BOMB = "*"
WILD = "?"
