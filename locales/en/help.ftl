## --help. The English is that of the doc comments in src/, letter for letter: it is how a translation is found.

cli-about = Mend broken Kubernetes scenarios on a real cluster, with your own kubectl
cli-output = How to print the result
cli-tasks = Take the course from this folder; can be repeated. Built-in tasks can still be named
cli-trust-tasks = Let tasks from a folder change Nodes, run pods with access to a node, and ask for rights in the whole
    cluster
cli-yes = Do not ask before unfinished work is removed
cli-lang = The language of lessons and messages: en, ru or ko; by default, the locale's
cli-help = Print help
cli-help-short = Print help (see more with '--help')
cli-help-long = Print help (see a summary with '-h')
cli-help-command = Print this message or the help of the given subcommand(s)
cli-version = Print version

## A learner's commands

cli-start = Put a task's broken state on the cluster, or go on where you left it
cli-start-task = The task's id, or its number in `list`; by default, the next unfinished one that the cluster can run
cli-task-name = The task's id, or its number in `list`; by default, the one that was started last
cli-variant = Draw other names, ports and numbers, from a number or from your name
cli-seed = For a task whose faults are drawn: the number that draws them, the same for everyone
cli-keep-context = Leave your kubeconfig and its current context as they are; `reset` remembers it
cli-verify = Check the current step
cli-answer = Answer the question that the current step asks
cli-answer-words = Your answer; a list goes in any order, and - reads it from standard input
cli-answer-task = The task's id; by default, the one that was started last
cli-watch = Show the verdict live, while you work in another terminal
cli-hint = Get the next of three hints: where to look, what is wrong, and how
cli-hint-rung = Show this one of the three instead of the next
cli-solution = Show the commands that solve the current step
cli-act = Perform one action on a task, as `solution` may tell you to
cli-act-task = The task's id
cli-act-action = In YAML or JSON, as in a task's files
cli-show = Show the current step again
cli-list = List the course, with your progress
cli-list-topic = Only the tasks of this topic, as the headings name it; can be repeated
cli-list-domain = Only the tasks for this exam, or for one of its domains; can be repeated
cli-reset = Get a task's broken state back
cli-clean = Take solved tasks off the cluster; they stay finished
cli-clean-task = Only this one, solved or not
cli-review = Start the task that is most due again, with other names and numbers if it has variants
cli-exam = Sit a mock CKAD or CKA: drawn tasks, a clock, and no verdict before the end
cli-exam-start = Draw the tasks, start the clock, and show the first task
cli-exam-start-exam = ckad, cka, or an instructor's assignment file
cli-exam-start-minutes = The time that you get
cli-exam-start-seed = Draw the same exam as this number did before
cli-exam-status = List the tasks, with your flags and the time left
cli-exam-next = Go on to the task's next step, or else to the next task
cli-exam-go = Go to a task, and point kubectl at it
cli-exam-go-number = Its number in `exam status`
cli-exam-flag = Mark a task to come back to, or take the mark off
cli-exam-flag-number = Its number; by default, the current one
cli-exam-finish = Stop the clock, and get your score with the reason for each lost point
cli-exam-abandon = End the exam with no score
cli-submit = Write a hand-in from your solved steps, grade it as your instructor will, and pack it
cli-submit-dir = Where to write it; by default here, if this folder has an assignment.yaml, and else in ./handin
cli-only-task = Only this task; can be repeated
cli-submit-assignment = The tasks to hand in, instead of DIR/assignment.yaml
cli-submit-unconfined = Run scripts of your own with your own rights, where nothing can confine them
cli-submit-cluster = The cluster to make; by default as you practised
cli-kubectl = Run a matching kubectl against the practice cluster
cli-kubectl-arguments = Passed to kubectl as they are
cli-helm = Run Helm against the practice cluster
cli-helm-arguments = Passed to Helm as they are
cli-shell = Open a shell in which kubectl sees only the practice cluster
cli-shell-node = Open it on this node of the kind cluster, as root: `control-plane`, `worker` or `worker2`
cli-shell-arguments = Passed to your shell, as in `shell -- -c 'kubectl get pods'`
cli-completions = Print a shell's completions, which know the task ids
cli-completions-shell = The shell

## explain, fanout and doctor

cli-explain = Say why a Service has the endpoints that it has, live or from files
cli-explain-service = The Service; by default, all in the namespace or in the files
cli-namespace = The namespace, instead of the context's
cli-target-context = The kubeconfig context, instead of the current one
cli-explain-all = Sweep every namespace, and list only what is wrong
cli-explain-files = Read saved objects or manifests instead of a cluster; - is standard input
cli-explain-from-node = Route as for a client on this node, with its zone hints and Local policies
cli-explain-sarif = Also write the findings to this file as SARIF, for code scanning
cli-fanout = Show what one pod's change costs under Endpoints and under EndpointSlices
cli-fanout-service = The Service
cli-fanout-nodes = How many nodes watch it; by default, as many as the cluster has
cli-fanout-limit = The controller manager's limit, for the projection, if it is not the default
cli-doctor = Check this machine and the current cluster, and whether etcd RangeStream is in use
cli-doctor-metrics = Judge only these saved metrics, from `kubectl get --raw /metrics`; - is standard input
cli-doctor-context = The kubeconfig context to look at, instead of the current one

## cluster

cli-cluster = Make, inspect, repair, stop or remove the practice cluster
cli-cluster-up = Make the cluster, or start it again, without starting a task
cli-cluster-status = Show the cluster and its nodes; exits 3 unless all are up
cli-cluster-repair = Undo what keeps tasks from working, such as a cordon or a dead webhook; asks first
cli-cluster-stop = Free the memory and keep your work
cli-cluster-down = Delete the cluster and its context; finished tasks stay finished
cli-cluster-choice = The cluster to make; by default kind where an engine answers, and embedded elsewhere
cli-cluster-kind = Real nodes in Docker or Podman
cli-cluster-embedded = A real control plane with simulated nodes; needs no engine and no root
cli-node-image = The image for kind's nodes, instead of kind's own
cli-kubernetes = The embedded cluster's release: 1.34 or 1.30
cli-context = Use the cluster of this kubeconfig context instead of making one
cli-namespace-prefix = Put each task in namespace PREFIX-TASK, so that a class can share a cluster

## task

cli-task = Write, check and prove tasks of your own
cli-task-new = Make a task to start from, which passes its own test
cli-task-new-folder = The folder to make, in --tasks if that is given; its name is the task's id
cli-task-import = Make tasks of a course of scripts, without running any of them
cli-task-import-source = The folder of the course, or of one of its tasks
cli-task-import-out = The folder for the tasks; what it holds already is left as it is
cli-task-check = Find the mistakes in tasks, without a cluster
cli-task-names = Ids, or folders that are or hold tasks; by default, every task of the course
cli-task-test = Prove tasks on a throwaway cluster: each fix has to get the verdict that it claims
cli-task-only = Which fixes to try
cli-task-only-all = Every fix, the cheats, and the solutions of several variants
cli-task-only-fixes = Every fix
cli-task-only-cheats = The solutions, and the cheats
cli-task-only-kubelet = The solutions, and the fixes whose verdict rests on probes, traffic or a real kubelet
cli-task-only-solutions = The solutions alone
cli-task-only-variants = Every fix, in each of several variants
cli-task-variant = Try this variant, in place of the task as it is written
cli-task-seed = For a task with a draw; by default, enough numbers to draw every fault
cli-task-jobs = How many namespaces to work in side by side
cli-task-schema = Print the JSON Schema of one of a task's files, for an editor
cli-task-schema-file = task, fixes, course or variants

## grade

cli-grade = Grade a submission or a whole class, on a cluster made for the run
cli-grade-dir = One learner's folder or zip, with a folder for each task
cli-grade-class = DIR is the zip that Moodle or Canvas gave, or has a folder or zip for each learner
cli-grade-learner = Only this learner of the class; can be repeated
cli-grade-assignment = The tasks, weights and pass mark, instead of DIR/assignment.yaml
cli-grade-manifests-only = Run no script
cli-grade-require-traffic = Refuse to grade on a cluster that cannot send requests
cli-grade-time-limit = How long one script may run; by default, the assignment's limit or 60
cli-grade-init = Write the folder that learners get: the assignment, your tasks without solutions, and a GitHub workflow
cli-grade-autograder = With --init, also write Gradescope's autograder into this new folder
cli-grade-action = Where k8s-practice is published, for the workflow and the autograder that --init writes
cli-grade-rules-from = Where you publish the folder of --init: its workflow takes the assignment and the tasks from
    there
cli-grade-jobs = How many of a learner's tasks to grade at once
cli-grade-confinement = What confines scripts; by default the first that works here
cli-grade-bubblewrap = Linux's own namespaces; needs no engine and no root
cli-grade-container = A container beside kind's nodes
cli-grade-unconfined = Run scripts with your own rights, on a machine that is itself thrown away
cli-grade-open = Play one learner's work on one task, and open a shell on what it left
cli-grade-cluster = The cluster to make; by default kind
cli-grade-fresh = Reuse no grade of an unfinished run
cli-grade-gradebook = Fill in Canvas's gradebook export or Moodle's grading worksheet, as NAME-filled.csv beside it
cli-grade-column = Canvas's column, by its title or number; by default, the one with the assignment's title
cli-grade-gradebook-out = Where to write the filled gradebook instead
cli-grade-feedback = Write a page for each learner, with only their own results
cli-grade-junit = Write JUnit XML, with a test case for each step
cli-grade-json = Write what `-o json` prints
cli-grade-csv = Write a table, with a row for each learner
cli-grade-html = Write one page of learners by tasks, where each cell opens its reasons
cli-grade-summary = Write the Markdown that GitHub Actions gets as its step summary
cli-grade-gradescope = Write Gradescope's results.json, and keep it current
