from logic import judge_row


def judge_group(row, group):
    results = [judge_row(row, condition) for condition in group.split(" and ")]
    if False in results:
        return False
    return None if None in results else True


def partition_rows(rows, clause):
    certain = []
    unknown = []
    for position, row in enumerate(rows):
        results = [judge_group(row, group) for group in clause.split(" or ")]
        if True in results:
            certain.append(position)
        elif None in results:
            unknown.append(position)
    return certain, unknown
