script:
- prompt: In the namespace missing-tool, set `flour` in the ConfigMap `settings` to `spelt`.
setup: setup.sh
verifier: verify.sh
cleanup: cleanup.sh
difficulty: easy
