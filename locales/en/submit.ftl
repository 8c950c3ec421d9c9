submit-not-kept = Your work could not be recorded for `k8s-practice submit`. { $problem }
submit-nothing-solved = No step has been solved yet, so there is nothing to hand in. Begin with `k8s-practice start`.
submit-not-recorded = Step { $step } was solved, but not recorded: earlier releases kept no record. Run
    `k8s-practice start { $task }`, then `k8s-practice reset`, solve the task again and submit.
submit-own-file = For step { $step }, your own { $file } was graded and is handed in. To hand in what you did in
    practice instead, move that file away and submit again.
submit-needs-script = Step { $step } passed in practice, but its record does not. A record holds the objects that you
    changed in the task's namespaces, and not what you did with `kubectl exec` or elsewhere. This step needs a script:
    put your commands into { $script } in the task's folder, and submit again.
submit-step-missing = Step { $step } is not solved yet.
submit-step-failed = Step { $step } does not pass. { $reason }
submit-step-ungraded = Step { $step } could not be graded. { $reason }
submit-partly-checked = This cluster cannot make every check, such as sending a request. Your instructor's may make them.
submit-passed = Passed, with { $score } points.
submit-not-passed = Not passed: { $score } points. The pass mark is { $mark }%.
submit-ungraded = Some steps could not be graded here. This says nothing about your work.
submit-hand-in = Hand in `{ $zip }`. Its files are in `{ $folder }`.
submit-nothing-packed = No step has a file, so nothing was packed.
