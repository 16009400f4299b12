# @package card.full
about: The card's exact bytes
