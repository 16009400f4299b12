# @package card.ablation
about: A cell for each section of the card left out
