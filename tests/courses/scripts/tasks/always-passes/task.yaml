script:
- prompt: In the namespace always-passes, set `light` in the ConfigMap `settings` to `bright`.
setup: setup.sh
verifier: verify.sh
cleanup: cleanup.sh
difficulty: easy
