import json

from projects import Trial


def test_a_new_task_is_filled_in_checked_mutated_and_sealed(tmp_path):
    trial = Trial(tmp_path / "project")
    trial.coldpass("new", "mine/initials")
    assert "vector 2: it has neither `expect` nor `rejects`" in trial.coldpass("seal", ok=False)

    said = trial.coldpass("check", "--suite", "mine", "--fill")
    assert "mine, python: 1 of 1 references pass" in said
    assert "coldpass seal" in said
    assert json.loads((trial.root / "corpus/mine/initials/vectors.json").read_text())[1]["expect"] == "O"

    trial.edit("corpus/mine/initials/vectors.json", ',\n  {"args": [""], "rejects": true}', "")
    assert "added: corpus/mine/initials/ticket.md" in trial.coldpass("check", "--suite", "mine", ok=False)
    trial.coldpass("seal")
    said = trial.coldpass("check", "--suite", "mine", "--mutants")
    assert "solution.py:4: survives: raise ValueError('no name')  ->  pass" in said
    assert "mine: 4 of 5 mutants killed (80.0%)" in said
    assert "mine/initials  S     text      2        not yet measured  python" in trial.coldpass("tasks")

    trial.edit("corpus/mine/initials/vectors.json", '"FS"', '"SF"')
    assert 'returned "FS", but it should return "SF"' in trial.coldpass("check", "--suite", "mine", ok=False)
