def ratio_of(top, bottom):
    return top / bottom
