script:
- prompt: In the namespace oven-heat, set `heat` in the ConfigMap `settings` to `high`.
setup: setup.sh
verifier: verify.sh
cleanup: cleanup.sh
difficulty: easy
