"""How the time to find a candidate grows from a reply of 256 KiB to one of 1 MiB. A ratio near 4 is linear."""

import time

from coldpass.judge.extract import extract
from coldpass.project.compose import compose
from coldpass.project.layout import Project
from coldpass.project.load import load_arms, sealed_suite

REPEATED = [
    "`", "```\n", "```python\n", "x```", " ", "\n", "a", "a ", "A b ", "a.", '"', '\\"', "'", "'''\n```\n", "/*\n```\n",
    "(", "{", "{}", "<think>", "</think>\n", "<|a|>", "# ", "@a\n", "a = ", "for ", "x = y\n", "import a\n", "- `a\n",
    "def a(b):\n    return a\n", "```python\ndef NAME(a):\n    return b\n```\nFixed:\n", "def NAME(a):\n",
    "```python\nB = C\n```\n",
]  # fmt: skip
"""What a model that is stuck in a loop, or a hostile file, might fill a reply with."""

PLACES = {
    "alone": "FILL",
    "in the answer": "```python\nimport b\n```\n```python\ndef NAME(a):\n    return B\nFILL\n```",
    "before it": "FILL\n```python\ndef NAME(a):\n    return B\n```",
}


def main() -> None:
    project = Project.find()
    arm = load_arms(project, compose(project, [])[0], ["python"])["python"]
    tasks = sealed_suite(project, "core").tasks.values()
    rows = []
    for task in (min(tasks, key=lambda task: len(task.modules)), max(tasks, key=lambda task: len(task.modules))):
        for place, form in PLACES.items():
            for piece in REPEATED:
                seconds = []
                for size in (1 << 18, 1 << 20):
                    name = arm.wanted_names(task)[0]
                    text = piece.replace("NAME", name)
                    reply = form.replace("NAME", name).replace("FILL", text * (size // len(text)))
                    start = time.process_time()
                    extract(reply, task, arm)
                    seconds.append(time.process_time() - start)
                rows.append((seconds[1], seconds[1] / seconds[0], f"{piece!r} {place}, files: {len(task.modules)}"))
    for longest, ratio, what in sorted(rows, reverse=True)[:10]:
        print(f"{longest:6.2f} s, {ratio:4.1f} times as long: {what}")


if __name__ == "__main__":
    main()
