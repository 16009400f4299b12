def tax_inside(gross, permille):
    divisor = 1000 + permille
    tax = (2 * abs(gross) * permille + divisor) // (2 * divisor)
    return -tax if gross < 0 else tax
