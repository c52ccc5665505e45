"""What the commands tell other programs, about the archived game `fairground`."""

import json
import subprocess
import sys

# Each is chosen to fill its lists: `test` has a failure, `diff` a change, and `check` a warning.
COMMANDS = (
    "check rules/mistaken --rules rules --format json",
    "test rules/fairground --with rules/mistaken --format json",
    "audit rules/mistaken --rules rules --format json",
    "diff rules/fairground rules/mistaken --rules rules --format json",
    "simulate rules/fairground --games 20 --format json",
    "balance rules/fairground --vary darts.price=1,2 --bots greedy --games 8 --jobs 1 --format json",
    "export rules/fairground --to json",
)
MISTAKEN = """\
format: 1
module: mistaken
extends: fairground
source: assumed
values: {idle: 1}
change: {big_wheel: {price: 6}}
"""


def output_of(command, folder):
    call = [sys.executable, "-m", "rulewright", *command.split()]
    return json.loads(subprocess.run(call, cwd=folder, stdout=subprocess.PIPE, check=False).stdout)


def keys_in(data, path=""):
    """Such as `.failures[].moves`. Figures and wording aren't promised."""
    if isinstance(data, list):
        return {key for item in data for key in keys_in(item, f"{path}[]")} | {path}
    if isinstance(data, dict):
        return {key for name, item in data.items() for key in keys_in(item, f"{path}.{name}")} | {path}
    return {path}
