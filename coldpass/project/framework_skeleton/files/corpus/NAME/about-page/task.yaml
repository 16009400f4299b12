tier: S
category: routing
arm: NAME
# What goes wrong in practice, which this task is to catch.
defect: A page that no route names
# They make the project that the agent starts in: in an empty folder, without the network. start/ is laid over it.
setup:
  - NAME new
# Each runs in a fresh copy of the project, with the agent's changes and then the files of hidden/.
checks:
  - name: build
    run: NAME build
  - name: test
    run: sh hidden_test.sh
    # Only the hidden test knows this word, and prints it last. An exit with 0 alone is no pass.
    proof: ^{token}$
