from stack import spare_load


def best_stack(stacks, kilos, max_boxes):
    best = None
    for pile in stacks:
        if len(pile) >= max_boxes or spare_load(pile) < kilos:
            continue
        if best is None or spare_load(pile) < spare_load(best):
            best = pile
    return best


def build_stacks(boxes, max_boxes):
    stacks = []
    for box in sorted(boxes, key=lambda b: (-b["bears"], -b["kilos"], b["code"])):
        pile = best_stack(stacks, box["kilos"], max_boxes)
        if pile is None:
            stacks.append([box])
        else:
            pile.append(box)
    return [[box["code"] for box in pile] for pile in stacks]
