script:
- prompt: In the namespace never-passes, set `colour` in the ConfigMap `settings` to `grey`.
setup: setup.sh
verifier: verify.sh
cleanup: cleanup.sh
difficulty: easy
