noripan_tests(test_resources_cards GUI SUITES DeckArtTest LINKS resources_cards Qt6::Svg)
