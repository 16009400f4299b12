"""Get and judge a second attempt for every failed sample."""

from coldpass.stage import run

run("repair")
