node_image := env("K8S_PRACTICE_NODE_IMAGE", "localhost/k8s-practice/node:v1.34.3")

# Every test that needs no container engine; real control planes are downloaded once
test *filter:
    cargo test {{ filter }}

# The tests that need real kind or git, KIND_CLUSTERS at a time; run `just node-image` first, or name an image
test-kind *filter:
    K8S_PRACTICE_NODE_IMAGE={{ quote(node_image) }} cargo test --test cli -- --ignored --skip slow_ --test-threads {{ env("KIND_CLUSTERS", "1") }} {{ filter }}

# Every test there is, with those that take too long for CI, such as every fix of the course on kind
test-all:
    K8S_PRACTICE_NODE_IMAGE={{ quote(node_image) }} cargo test -- --include-ignored --test-threads 1

# Records anew, from an embedded cluster, the evidence that the tests replay through the checks
record:
    RECORD_EVIDENCE=1 cargo test --test cli -- --ignored evidence::record

# Writes the manual's list of tasks
task-list:
    WRITE_TASK_LIST=1 cargo test --test cli list::the_manual

# The NetworkPolicy model against network-config-analyzer (needs python3 with venv, and PyPI)
test-policies:
    cargo test --test cli -- --ignored slow_the_model_agrees_with_the_analyzer

# Installs from `cargo package` and from a git URL, and starts, fixes and verifies a task with each
test-install:
    scripts/try-install

# Each kind of work beside its baseline; the groups are embedded, kind, checks, course, exam, explain, faults and class (needs jq and GNU time)
bench *groups:
    K8S_PRACTICE_NODE_IMAGE={{ quote(node_image) }} cargo bench --bench speed -- {{ groups }}

# Formatting, clippy, shellcheck and actionlint
lint:
    cargo fmt --check
    cargo clippy --all-targets -- -D warnings
    grep -rlE '^#!.*(/|env )(ba)?sh$' .ci benches scripts src | xargs shellcheck
    scripts/lint-workflows

# Type-checks macOS and Linux on Arm (needs `rustup component add rust-src`)
check-targets *targets:
    scripts/check-targets {{ targets }}

# A node image for kind, built without an image registry (needs root)
node-image:
    scripts/node-image/build {{ quote(node_image) }}
