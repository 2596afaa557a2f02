"""The arcade's palette and measures. Lengths are CSS pixels."""

NIGHT = "#1b1440"
DEEP_NIGHT = "#0d0a24"
PANEL = "#2a2160"
RAISED = "#41358c"
INK = "#ffffff"
MUTED = "#c3bbf0"
DIM = "#8d84c4"
DARK_INK = "#2b1a05"
GOLD = "#ffc93c"
CORAL = "#ff5d73"
MINT = "#3ddc97"
SKY = "#4cc9f0"

TARGET = 44  # the least size of anything that is pressed
TOP_BAR = 56
MARGIN = 16
GAP = 10
RADIUS = 20
