script:
- prompt: Make the node node01 ready again.
setup: setup.sh
verifier: verify.sh
cleanup: cleanup.sh
difficulty: easy
