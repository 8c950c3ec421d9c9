name: k8s-practice
description: Grade fixes for broken Kubernetes scenarios on kind, and say why each point was won or lost
branding: {icon: check-circle, color: blue}

inputs:
  path:
    description: The submission's folder, or the class's
    default: .
  assignment:
    description: The instructor's assignment file. Without it, the copy in that folder is used, which is only a self-check
    default: ""
  tasks:
    description: Grade only these task ids, separated by spaces, commas or line breaks
    default: ""
  class:
    description: Whether the folder holds a folder for each learner
    default: "false"
  manifests-only:
    description: Whether to run no script of the learner's
    default: "false"
  require-traffic:
    description: Whether to refuse a cluster on which no request can be sent
    default: "true"
  course:
    description: A folder with the instructor's own tasks, which can be assigned beside the built-in ones
    default: ""
  trust-tasks:
    description: Whether the tasks of that folder may reach beyond their namespaces
    default: "false"
  node-image:
    description: The image for kind's nodes, instead of kind's own
    default: ""
  artifact:
    description: The name under which the reports are uploaded; empty for no upload
    default: grades

outputs:
  result:
    description: passed, failed or error
    value: ${{ steps.grade.outputs.result }}
  points:
    description: The points won; empty for a class, and after an error
    value: ${{ steps.grade.outputs.points }}
  possible:
    description: The points that could be won; empty for a class
    value: ${{ steps.grade.outputs.possible }}
  reports:
    description: The folder that holds the reports
    value: ${{ steps.grade.outputs.reports }}

runs:
  using: composite
  steps:
    - name: Install k8s-practice
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'

    - name: Grade
      id: grade
      shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_ASSIGNMENT: ${{ inputs.assignment }}
        INPUT_TASKS: ${{ inputs.tasks }}
        INPUT_CLASS: ${{ inputs.class }}
        INPUT_MANIFESTS_ONLY: ${{ inputs.manifests-only }}
        INPUT_REQUIRE_TRAFFIC: ${{ inputs.require-traffic }}
        INPUT_COURSE: ${{ inputs.course }}
        INPUT_TRUST_TASKS: ${{ inputs.trust-tasks }}
        INPUT_NODE_IMAGE: ${{ inputs.node-image }}
      run: exec "$GITHUB_ACTION_PATH/scripts/action" grade

    - name: Upload the reports
      if: always() && inputs.artifact != '' && steps.grade.outputs.reports != ''
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.grade.outputs.reports }}
        if-no-files-found: ignore
