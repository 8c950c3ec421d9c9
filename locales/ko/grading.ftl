## What `submit` says while it grades, and why a step did not pass

grading-tasks = 과제 { $count }개 채점 중
grading-reused = 끝나지 않은 실행의 점수 { $count }개를 그대로 씁니다. --fresh 옵션을 붙이면 다시 채점합니다.
grading-again = 클러스터에 문제가 생겨 과제 { $count }개를 다시 채점합니다. { $why }
grading-done = { $all }개 중 { $done }개를 마쳤습니다.
grading-no-traffic = 트래픽을 검사해야 하는데, 이 클러스터는 노드가 시뮬레이션이라 요청을 보낼 수 없습니다. `--cluster kind` 옵션을 쓰거나 --context
    옵션으로 실제 노드가 있는 클러스터를 지정하세요.
grading-own-cluster = { $task } 과제를 풀려면 과제의 네임스페이스 밖에 있는 오브젝트를 바꿔야 하는데, 남의 클러스터에서는 채점할 때 그럴 수
    없습니다. --context 옵션 없이 채점하세요.
grading-not-confined = { $why } 쓰고 버려도 되는 머신이라면 --unconfined 옵션을 붙이세요.
grading-missing-tool = { $file } 파일이 쓰는 { $tool } 프로그램이 채점 환경에 없습니다. /usr/bin 또는 /usr/local/bin에(스크립트를
    컨테이너에서 실행한다면 노드 이미지에) 설치하고 다시 채점하세요.
grading-cluster-failed = 이 단계에서 클러스터에 문제가 생겼습니다. 다시 채점하세요. { $line }
grading-not-started = { $name } 파일을 실행하지 못했습니다: { $error }. 다시 채점하세요.
grading-solution-failed = 코스에 포함된 풀이가 동작하지 않았습니다. { $problem }
grading-instead-answer = 답을 적은 .txt 파일
grading-instead-manifests = 매니페스트를 담은 .yaml 파일
grading-no-scripts = 여기서는 스크립트를 실행하지 않습니다. { $instead }이나 `k8s-practice submit` 명령이 만든 파일을 제출하세요.
grading-not-run = 격리할 수단이 없어 { $name } 파일을 실행하지 않았습니다({ $why }).
grading-too-slow = { $name } 실행이 { $limit }초 안에 끝나지 않았습니다.
grading-too-loud = { $name } 파일의 출력이 { $limit } MiB를 넘었습니다.
grading-unreadable = { $name } 파일을 읽을 수 없습니다: { $problem }.
grading-field-refused = { $name } 파일이 여기서 허용되지 않는 `{ $field }` 필드를 설정합니다.
grading-not-applied = { $name } 파일이 제시간에 적용되지 않았습니다.
grading-editor = { $file } 파일이 `kubectl edit` 명령처럼 편집기를 여는데, 입력할 사람이 없습니다. `kubectl patch` 또는
    `kubectl apply` 명령을 쓰거나 `k8s-practice submit` 명령이 만든 파일을 제출하세요.
grading-met-error = { $file } 실행 중 오류가 발생했습니다: "{ $error }"
grading-not-sent = 요청을 보내지 못했습니다.
grading-interrupted = 이 단계에 이르기 전에 채점이 중단되었습니다.
grading-sentence = { $name } 파일의 답이 문장으로 되어 있습니다. 답만 남기세요.
grading-fix-in-manifest = { $name } 파일에는 편집기나 여기 없는 파일이 필요하며, { $file } 파일의 매니페스트가 수정안일 수 있습니다. 그렇다면 그
    파일만 남기세요.
grading-empty = { $name } 파일이 비어 있거나 주석만 있습니다.
grading-no-file = { $script } 파일도 { $other } 파일도 없습니다.
grading-no-kind = 모든 문서는 `kind` 필드가 있는 오브젝트여야 합니다

## Why a script cannot be confined

sandbox-no-kubectl = 그 안에서 kubectl이 실행되지 않습니다({ $detail })
sandbox-old-linux = Linux { $major }.{ $minor } 이상이 필요합니다
sandbox-needs-kind = --cluster kind 옵션이 필요합니다
sandbox-no-reason = 원인이 출력되지 않았습니다

## A recorded step. The record-* messages follow the name of its file.

request-replay = 기록된 변경 적용
cause-replay-slow = { $seconds }초 안에 적용되지 않았습니다
replay-done = 완료
replay-unknown-word = 여기에는 { $word }에 해당하는 것이 없습니다.
replay-no-such-object = 과제에 둘 수 없는 오브젝트입니다
replay-no-object = 오브젝트가 아닙니다
record-again = `k8s-practice submit` 명령을 다시 실행하세요.
record-too-large = 파일이 { $limit } KiB보다 큽니다. 이 단계는 스크립트로 제출하세요.
record-no-json = 파일이 JSON이 아닙니다: { $error }. { $again }
record-version = 파일의 형식은 버전 { $version }인데, 이 k8s-practice는 버전 { $known }만 읽습니다.
record-foreign = 파일은 `k8s-practice submit` 명령이 만든 것이 아닙니다. 매니페스트라면 확장자를 .yaml로 바꾸세요.
record-unreadable = 파일을 읽을 수 없습니다: { $error }. { $again }
record-too-many = 파일의 { $what } 수가 { $most }개를 넘습니다. 이 단계는 스크립트로 제출하세요.
record-changes = 변경
record-names = 이름
record-answer-bytes = 답의 바이트
record-no-name = 파일의 { $number }번 변경에 오브젝트 이름이 없습니다. { $again }
record-no-object = 파일의 { $number }번 변경에 오브젝트가 없습니다. { $again }
record-other-step = 파일은 다른 단계({ $task } 과제의 `{ $step }`)의 기록입니다. { $again }

## assignment.yaml

assignment-version = 형식이 버전 { $version }인데, 이 k8s-practice는 버전 { $known }만 읽습니다.
assignment-no-version = 버전이 없습니다. 첫 줄에 `version: { $known }` 항목을 적으세요.
assignment-twice = { $task } 과제가 두 번 적혀 있습니다. 하나만 남기고 배점을 지정하세요.
assignment-empty = 과제가 하나도 없습니다. `tasks` 아래에 과제 이름을 적으세요. 이름은 `k8s-practice list` 명령으로 볼 수 있습니다.
assignment-lacks-task = { $id } 과제가 적혀 있지 않습니다. 이 파일에 추가하세요.
