## Where the learner is

step-of = Step { $number } of { $total }
heading-task = { $title } (step { $number } of { $total })
heading-verdict = { $task }: step { $number } of { $total }
heading-solved = Solved: { $title }
pointing-target = context { $context }, namespace { $namespace }

## start, reset and show

start-reset = The broken state is back.
start-solved = You have solved this task. `k8s-practice reset` breaks it again.
start-resumed = Your work is as you left it. `k8s-practice reset` starts over.
start-seed = These faults were drawn with seed { $seed }. `k8s-practice start { $task } --seed { $seed }` gives anyone the
    same ones.
start-verify = Check your work with `k8s-practice verify`, or keep `k8s-practice watch` open in another terminal. If you
    are stuck, ask for a `k8s-practice hint`.
start-answer = If you are stuck, ask for a `k8s-practice hint`.
show-not-started = Begin it with `k8s-practice start { $task }`.
note-no-kubectl = kubectl is not on your PATH. Run `k8s-practice shell` for a shell that has it, or write
    `k8s-practice kubectl` in its place.
note-simulated = The control plane is real, but this task's nodes are simulated. `kubectl exec`, `kubectl logs`, traffic
    and DNS do not work there, and verify lists what needs them as not checked.
note-client-gone = Requests are sent from pod { $pod }, which is gone. Making it again.
note-restored = This step starts from { $kind } { $name }, which was gone. It has been put back.
note-fleet-freed = { $workload } of task { $task } is scaled to 0 until you go back to it.
note-fleet-back = The fleet is back, with new pods and new slices.
usage-no-draw = Task { $task } is always the same, so it takes no --seed.
usage-no-question = This step asks no question. Check your work with `k8s-practice verify`.

## verify and answer

mark-passed = passed
mark-failed = failed
mark-not-checked = not checked
mark-waiting = waiting
outcome-failed = Not solved yet.
outcome-failed-advice = Change something and verify again, or go back to the start with `k8s-practice reset`.
outcome-unanswered-advice = `k8s-practice show` repeats the question, and `k8s-practice hint` helps with it.
outcome-unchecked = Could not check.
outcome-unchecked-advice = This says nothing about your fix.
outcome-passed = Passed.
next-label = Next:
next-task = { $title } ({ $task }). Begin it with `k8s-practice start`.
course-finished = You have finished every task. `k8s-practice clean` takes them off the cluster, and
    `k8s-practice cluster down` removes the cluster.

## The table of pods

pods-pod = POD
pods-address = ADDRESS
pods-intended = INTENDED
pods-slices = IN SLICES
pods-endpoints = IN ENDPOINTS
pods-none = The namespace has no pods.
pods-more = and { $more } more; -o json lists them all
pods-unknown = (no such pod)
pods-no-port = { $state }, no port

## hint and solution

hint-where = Hint 1 of 3: where to look
hint-what = Hint 2 of 3: what is wrong
hint-how = Hint 3 of 3: how
hint-where-general = Look at the task's objects with `kubectl get all -o wide` and `kubectl describe`.
hint-what-general = This task has no words of its own for that.
hint-how-general = This task has no words of its own for that, but its solution shows the commands.
hint-left-out = Your instructor has left this hint and the solution out of this edition.
hint-live = On your cluster now:
hint-more = `k8s-practice hint` again tells more.
hint-last = `k8s-practice solution` shows the commands.
solution-heading = Solution to step { $number } of { $total }
solution-verify = Run it, and then `k8s-practice verify`. It is written for the state in which the step began.

## list and clean

list-done = done
list-step = step { $step }
list-progress = { $finished } of { $total } finished.
list-next = `k8s-practice start` takes { $task }.
list-easy = easy
list-medium = medium
list-hard = hard
list-minutes = { $minutes } min
list-ruled-out = n/a
list-ruled-out-means = { list-ruled-out }: this cluster cannot run the task. `k8s-practice start TASK` says what it needs.
list-none = No task fits. `k8s-practice list` shows them all.
usage-no-such-topic =
    The course has no topic { $name }. { $count ->
        [0] It names none: run `k8s-practice list` without --topic.
       *[other] Choose from: { $topics }.
    }
note-solved-cleared = Task { $task } is solved, and was taken off the cluster. It stays finished.
warn-nodes-held = Your unfinished task { $task } may be keeping pods off a node. Solve it, or run
    `k8s-practice clean { $task }`.
warn-solved-stays = Task { $task } is solved, but could not be taken off the cluster. Try `k8s-practice clean`. { $cause }
clean-nothing = There is nothing to remove. A task that is not solved goes only if you name it.
clean-removed = Taken off the cluster: { $tasks }. Finished tasks stay finished.

## Which task is meant

usage-no-such-number = No task has the number { $name }. `k8s-practice list` numbers them from 1 to { $total }.
usage-other-course = The task that was started last, { $task }, is of the course in { $folder }. Give that folder with
    --tasks, or name a task.
usage-same-id = Two tasks are named { $task }: { $first } and { $second }. Rename one of the folders, or leave out one
    --tasks.
usage-no-solution = Your instructor has left the solution of { $task } out of this edition. `k8s-practice hint` still
    helps.
usage-built-in-course = The task that was started last, { $task }, is of the built-in course. Leave out --tasks and
    K8S_PRACTICE_TASKS, or name a task.

## The learner's work

loss-other-seed = Task { $task } is unfinished. Another seed starts it over, which removes your work on it.
loss-step-gone = Task { $task } no longer has the step that you were on. It starts over, which removes your work on it.
loss-cannot-resume = Task { $task } cannot go on from where it was left. It starts over, which removes what its
    namespaces hold.
loss-unfinished = This removes your unfinished work on { $tasks }.
ask-go-on = Go on? [y/N]
ask-elsewhere = { $loss } To agree, leave with `q` and run `k8s-practice start`.
error-declined = Your work is left as it is. To go on, run the command again and answer y, or add --yes.
kustomize-key = the key `{ $key }` is not built here
kustomize-absent = `{ $name }` is not among the task's files, or is not saved as UTF-8
note-handout-kept = You have changed { $path }, so it is kept. Delete it and start the task again to get a new one.
note-files-kept = Your own files in { $path } are kept.
note-copy-with-cluster = This home is a copy of another. Its cluster is a second one from now on, named { $name }.
note-copy-without-cluster = This home is a copy of another, which keeps cluster { $name }. `k8s-practice start` gives
    this one a cluster of its own.
