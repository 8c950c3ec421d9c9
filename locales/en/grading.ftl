## What `submit` says while it grades, and why a step did not pass

grading-tasks = { $count ->
    [one] Grading { $count } task
    *[other] Grading { $count } tasks
    }
grading-reused = Keeping { $count ->
    [one] { $count } grade
    *[other] { $count } grades
    } from an unfinished run. --fresh would not.
grading-again = The cluster failed, so grade is trying again for { $count ->
    [one] { $count } task
    *[other] { $count } tasks
    }. { $why }
grading-done = Done with { $done } of { $all }.
grading-no-traffic = Traffic must be checked, and this cluster cannot send requests: its nodes are simulated. Use
    `--cluster kind`, or --context with real nodes.
grading-own-cluster = Solving { $task } changes objects outside its namespaces, which graded work may not do on somebody
    else's cluster. Grade it without --context.
grading-not-confined = { $why } On a machine that you can throw away, add --unconfined.
grading-missing-tool = { $file } uses { $tool }, which the grader lacks. Install it in /usr/bin or /usr/local/bin, or in
    the node image where scripts run in a container, and grade again.
grading-cluster-failed = The cluster failed under this step. Grade it again. { $line }
grading-not-started = { $name } could not be started: { $error }. Grade it again.
grading-solution-failed = The course's own solution did not work. { $problem }
grading-instead-answer = the answer in a .txt file
grading-instead-manifests = manifests in a .yaml file
grading-no-scripts = No script is run here. Hand in { $instead }, or what `k8s-practice submit` writes.
grading-not-run = { $name } was not run, since nothing can confine it ({ $why }).
grading-too-slow = { $name } did not end within { $limit } s.
grading-too-loud = { $name } printed more than { $limit } MiB.
grading-unreadable = { $name } cannot be read: { $problem }.
grading-field-refused = { $name } sets `{ $field }`, which is not allowed here.
grading-not-applied = { $name } was not applied in time.
grading-editor = { $file } opens an editor, as `kubectl edit` does, and nobody is there to type. Use `kubectl patch` or
    `kubectl apply`, or hand in what `k8s-practice submit` writes.
grading-met-error = { $file } met an error: "{ $error }"
grading-not-sent = A request could not be sent.
grading-interrupted = The run was interrupted before this step.
grading-sentence = { $name } answers in a sentence. Keep only the answer in it.
grading-fix-in-manifest = { $name } needs an editor or a file that is not here, and the fix may be the manifest in
    { $file }. Keep only that, if it is.
grading-empty = { $name } is empty, or has only comments.
grading-no-file = There is no { $script } or { $other }.
grading-no-kind = each of its documents must be an object with a `kind`

## Why a script cannot be confined

sandbox-no-kubectl = kubectl does not run there ({ $detail })
sandbox-old-linux = it needs Linux { $major }.{ $minor } or later
sandbox-needs-kind = it needs --cluster kind
sandbox-no-reason = it gave no reason

## A recorded step. The record-* messages follow the name of its file.

request-replay = take the recorded changes
cause-replay-slow = they were not made within { $seconds } s
replay-done = done
replay-unknown-word = Nothing here is like { $word }.
replay-no-such-object = a task holds no such object
replay-no-object = it is no object
record-again = Run `k8s-practice submit` again.
record-too-large = is larger than { $limit } KiB. Hand in a script for this step.
record-no-json = is not JSON: { $error }. { $again }
record-version = has format version { $version }, and this k8s-practice reads version { $known }.
record-foreign = was not written by `k8s-practice submit`. If it holds manifests, end its name in .yaml.
record-unreadable = cannot be read: { $error }. { $again }
record-too-many = holds more than { $most } { $what }. Hand in a script for this step.
record-changes = changes
record-names = names
record-answer-bytes = bytes of answer
record-no-name = names no object in change { $number }. { $again }
record-no-object = holds no object in change { $number }. { $again }
record-other-step = was recorded for another step, `{ $step }` of task { $task }. { $again }

## assignment.yaml

assignment-version = it has format version { $version }, and this k8s-practice reads version { $known }.
assignment-no-version = it has no version. Begin it with `version: { $known }`.
assignment-twice = it lists task { $task } twice. Keep one, and give it a weight.
assignment-empty = it lists no task. Put their ids under `tasks`; `k8s-practice list` shows them.
assignment-lacks-task = it does not list task { $id }. Add it there.
