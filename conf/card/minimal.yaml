# @package card.minimal
about: The card's first line and the parts that the arm's config names as core
