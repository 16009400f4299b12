"""Write the summary, the metrics and the reports."""

from coldpass.stage import run

run("report")
