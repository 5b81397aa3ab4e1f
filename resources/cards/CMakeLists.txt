# The SVGs are written by `python3 -m tools.cards`; edit tools/cards, not them.
noripan_resources(resources_cards PREFIX /cards FILES
    1K.svg 1R.svg 1P1.svg 1P2.svg
    2A.svg 2R.svg 2P1.svg 2P2.svg
    3K.svg 3R.svg 3P1.svg 3P2.svg
    4A.svg 4R.svg 4P1.svg 4P2.svg
    5A.svg 5R.svg 5P1.svg 5P2.svg
    6A.svg 6R.svg 6P1.svg 6P2.svg
    7A.svg 7R.svg 7P1.svg 7P2.svg
    8K.svg 8A.svg 8P1.svg 8P2.svg
    9A.svg 9R.svg 9P1.svg 9P2.svg
    10A.svg 10R.svg 10P1.svg 10P2.svg
    11K.svg 11D.svg 11P1.svg 11P2.svg
    12K.svg 12A.svg 12R.svg 12D.svg
    B2.svg B3.svg pass.svg back.svg)
