# @package card.full
about: The whole card
