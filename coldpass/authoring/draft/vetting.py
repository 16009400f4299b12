"""The checks that a proposed task must pass. Each raises Dropped."""

from coldpass.authoring import quality
from coldpass.authoring.draft.proposal import Dropped, Proposal
from coldpass.authoring.likeness import Likeness
from coldpass.authoring.references import judge_mutants
from coldpass.records.replies import Reply
from coldpass.runs.prompts import speaks_of_rejecting
from coldpass.verdicts.jobs import job_for
from coldpass.verdicts.pool import JudgePool

DISAGREES = "a second solution disagrees"


def require_original(proposal: Proposal, known: Likeness) -> None:
    if original := known.original_of(proposal.files):
        raise Dropped("a near copy", f"of {original}")


def require_telling_vectors(proposal: Proposal) -> None:
    task = proposal.task
    if len(task.vectors) < quality.FEWEST_VECTORS:
        raise Dropped("too few vectors", f"it has {len(task.vectors)}, and needs {quality.FEWEST_VECTORS}")
    if stock_answer := quality.stock_answer_that_passes(task):
        raise Dropped("a stock answer passes", stock_answer)
    if quality.gives_vectors_away(task):
        shown = len(quality.shown_vectors(task))
        raise Dropped("its ticket gives the vectors away", f"it shows {shown} of {len(task.vectors)}")
    if any(vector.rejects for vector in task.vectors) and not speaks_of_rejecting(task.ticket):
        raise Dropped("its ticket is silent on rejecting", "its solution rejects some of the calls")


def require_caught_mutants(proposal: Proposal, pool: JudgePool) -> None:
    """The reference is judged once more first: one that depends on chance or the clock would catch every mutant."""
    [(_, verdict)] = pool.verdicts([(None, proposal.reference)])
    if verdict.outcome != "pass":
        raise Dropped("its solution fails", f"on a second try: {verdict.feedback}")
    kills = [killed for *_, killed in judge_mutants(pool, f"mutants of {proposal.folder}", [proposal.reference])]
    if sum(kills) < quality.FEWEST_MUTANTS_CAUGHT * len(kills):
        raise Dropped("mutants survive", f"{len(kills) - sum(kills)} of {len(kills)}")


def require_agreement(proposal: Proposal, second: Reply, pool: JudgePool) -> None:
    work = job_for(second.text, proposal.task, proposal.reference.arm)
    [(_, verdict)] = pool.verdicts([work])
    if verdict.outcome != "pass":
        raise Dropped(DISAGREES, verdict.feedback)
