def sheet_pages(pages, sheet):
    total = (pages + 3) // 4 * 4
    step = 2 * sheet
    numbers = [total - step, 1 + step, 2 + step, total - 1 - step]
    return [number if number <= pages else None for number in numbers]
