# @package arm.NAME
# It works as it stands, on the toy in arms/NAME/framework/. docs/frameworks.md has a whole file for Python and for Node.
# {arm} is arms/NAME/. After each edit, run: coldpass check --suite NAME
language: TITLE
toolchain:
  # Only these two steps have the network. `install` fills {tools}, once: here a pinned release of your framework.
  # install: [["{pip}", install, --quiet, --target, "{tools}", NAME==1.0]]
  # `prepare` fills {cache}, anew when the framework has changed.
  # prepare: [[sh, "{arm}/fetch.sh", "{framework}", "{cache}"]]
  # Further placeholders, such as {node}, each from a command that prints a path.
  # find: {node: [node, -p, process.execPath]}
  # The first line of each command's output stands beside every number.
  version: [[cat, "{framework}/VERSION"]]
  # The sandbox can read /usr/bin, /usr/lib, {framework}, {cache} and these. A change under `paths` judges again.
  paths: []
  reads: []
project:
  # Your framework's code, with its scaffolder's templates.
  framework: "{arm}/framework"
  # Your own clone, which then takes its place: coldpass run arm.NAME.project.checkout=../NAME
  checkout: null
  # Where the framework lies within the clone.
  in_checkout: .
  # The programs of set-up commands, checks and the agent, besides those in /usr/bin.
  programs:
    NAME: [sh, "{framework}/toy.sh", "{framework}"]
  # What a build leaves in the project, and is no part of an answer.
  ignore: [/site]
  # Test configuration. An agent's changes to it are undone before the checks.
  protect: [/hidden_test.sh]
# Variables for those programs.
env: {}
limits: {cpu_seconds: 60}
