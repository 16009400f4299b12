def flaky_tests(runs):
    good = {(run["name"], run["commit"]) for run in runs if run["passed"]}
    flaky = set()
    for run in runs:
        if not run["passed"] and (run["name"], run["commit"]) in good:
            flaky.add(run["name"])
    return sorted(flaky)
