"""The flat inks the deck is printed in."""

RED = "#E2231F"
BLACK = "#111"
WHITE = "#FFFDF7"
YELLOW = "#F8DC16"
BLUE = "#1E96D6"
ORANGE = "#F09A32"
PINK = "#F9CFCF"
GREEN = "#2A9150"

# Lines engraved in black foliage: seen up close, lost in the silhouette at table size.
CHARCOAL = "#555"
DARK_RED = "#A91512"
