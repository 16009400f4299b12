# @package card.none
about: One line that names the language
