# Gives a learner's repository its final grade. It belongs in the instructor's own repository, beside assignment.yaml and
# course/, where a learner can edit neither the rules nor this workflow.
name: Grade a hand-in

on:
  workflow_dispatch:
    inputs:
      repository:
        description: The learner's repository, as OWNER/REPO
        required: true
      ref:
        description: The commit to grade; by default, the newest
        default: ""

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          path: instructor
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          repository: ${{ inputs.repository }}
          ref: ${{ inputs.ref }}
          path: handin
          # The history tells when a task was last changed.
          fetch-depth: 0
          # One that can read the learners' repositories, and nothing else.
          token: ${{ secrets.HANDINS_TOKEN }}
          persist-credentials: false
      - uses: OWNER/k8s-practice@VERSION
        with:
          path: handin
          assignment: instructor/assignment.yaml
          # Leave it out if all the tasks are built in.
          course: instructor/course
