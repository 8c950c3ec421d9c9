submit-not-kept = `k8s-practice submit` 명령에 쓸 작업 내용을 기록하지 못했습니다. { $problem }
submit-nothing-solved = 아직 해결한 단계가 없어 제출할 것이 없습니다. `k8s-practice start` 명령으로 시작하세요.
submit-not-recorded = { $step }단계는 해결했지만 기록이 없습니다. 이전 버전은 기록을 남기지 않았습니다.
    `k8s-practice start { $task }` 명령과 `k8s-practice reset` 명령을 차례로 실행하고, 과제를 다시 푼 뒤 제출하세요.
submit-own-file = { $step }단계는 직접 작성한 { $file } 파일로 채점했으며 이 파일이 제출됩니다. 실습에서 한 작업을
    제출하려면 이 파일을 다른 곳으로 옮기고 다시 제출하세요.
submit-needs-script = { $step }단계는 실습에서는 통과했지만 그 기록은 통과하지 못합니다. 기록에는 과제의 네임스페이스에서
    바꾼 오브젝트만 담기고, `kubectl exec` 명령이나 다른 곳에서 한 작업은 담기지 않습니다. 이 단계에는 스크립트가
    필요합니다. 과제 폴더의 { $script } 파일에 명령을 적고 다시 제출하세요.
submit-step-missing = { $step }단계는 아직 해결하지 않았습니다.
submit-step-failed = { $step }단계를 통과하지 못했습니다. { $reason }
submit-step-ungraded = { $step }단계를 채점하지 못했습니다. { $reason }
submit-partly-checked = 이 클러스터는 요청 전송 같은 일부 검사를 하지 못합니다. 강사의 클러스터에서는 이런 검사도 할 수 있습니다.
submit-passed = { $score }점으로 통과했습니다.
submit-not-passed = { $score }점으로 통과하지 못했습니다. 통과 기준은 { $mark }%입니다.
submit-ungraded = 일부 단계를 여기서 채점하지 못했습니다. 작업이 틀렸다는 뜻은 아닙니다.
submit-hand-in = `{ $zip }` 파일을 제출하세요. 그 내용은 `{ $folder }` 폴더에 있습니다.
submit-nothing-packed = 파일이 있는 단계가 없어 압축 파일을 만들지 않았습니다.
