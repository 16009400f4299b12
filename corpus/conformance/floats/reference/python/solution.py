def ratio_of(top: float, bottom: float) -> float:
    return top / bottom
