tier: S
category: numbers
