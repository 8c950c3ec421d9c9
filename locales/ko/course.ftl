## 학습자의 현재 위치

step-of = { $total }단계 중 { $number }단계
heading-task = { $title } ({ $total }단계 중 { $number }단계)
heading-verdict = { $task }: { $total }단계 중 { $number }단계
heading-solved = 해결 완료: { $title }
pointing-target = 컨텍스트 { $context }, 네임스페이스 { $namespace }

## start, reset, show

start-reset = 처음의 고장 난 상태로 되돌렸습니다.
start-solved = 이미 해결한 과제입니다. `k8s-practice reset` 명령을 실행하면 다시 고장 난 상태가 됩니다.
start-resumed = 작업하던 내용이 그대로 남아 있습니다. 처음부터 다시 하려면 `k8s-practice reset` 명령을 실행하세요.
start-seed = 이번 문제의 시드는 { $seed }입니다. `k8s-practice start { $task } --seed { $seed }` 명령을 실행하면 누구나
    같은 문제를 받습니다.
start-verify = `k8s-practice verify` 명령으로 결과를 확인하거나, 다른 터미널에서 `k8s-practice watch` 명령을 실행해
    두세요. 막히면 `k8s-practice hint` 명령으로 힌트를 보세요.
start-answer = 막히면 `k8s-practice hint` 명령으로 힌트를 보세요.
show-not-started = `k8s-practice start { $task }` 명령으로 시작하세요.
note-no-kubectl = PATH에 kubectl이 없습니다. `k8s-practice shell` 명령으로 kubectl이 있는 셸을 열거나, kubectl 대신
    `k8s-practice kubectl` 명령을 쓰세요.
note-simulated = 컨트롤 플레인은 실제이지만 이 과제의 노드는 시뮬레이션입니다. 이 노드에서는 `kubectl exec`,
    `kubectl logs`, 트래픽, DNS가 동작하지 않으며, verify는 이 기능이 필요한 항목을 "검사 안 함"으로 표시합니다.
note-client-gone = 요청을 보내는 데 쓰는 파드 { $pod } 오브젝트가 없어져 다시 만듭니다.
note-restored = 이 단계를 시작하는 데 필요한 { $kind } { $name } 오브젝트가 없어 복원했습니다.
note-fleet-freed = { $task } 과제로 돌아갈 때까지 그 과제에 속한 { $workload }의 레플리카를 0개로 줄여 둡니다.
note-fleet-back = 레플리카를 복원했습니다. 파드와 슬라이스는 새로 만들어졌습니다.
usage-no-draw = { $task } 과제는 내용이 항상 같으므로 --seed 옵션을 받지 않습니다.
usage-no-question = 이 단계에는 질문이 없습니다. `k8s-practice verify` 명령으로 결과를 확인하세요.

## verify, answer

mark-passed = 통과
mark-failed = 실패
mark-not-checked = 검사 안 함
mark-waiting = 대기 중
outcome-failed = 아직 해결되지 않았습니다.
outcome-failed-advice = 수정한 뒤 다시 검사하거나, `k8s-practice reset` 명령으로 처음 상태로 돌아가세요.
outcome-unanswered-advice = `k8s-practice show` 명령으로 질문을 다시 보고, `k8s-practice hint` 명령으로 힌트를 볼 수
    있습니다.
outcome-unchecked = 검사하지 못했습니다.
outcome-unchecked-advice = 수정한 내용이 맞는지 틀린지와는 관계가 없습니다.
outcome-passed = 통과했습니다.
next-label = 다음:
next-task = { $title } ({ $task }). `k8s-practice start` 명령으로 시작하세요.
course-finished = 모든 과제를 마쳤습니다. `k8s-practice clean` 명령은 클러스터에서 과제를 제거하고,
    `k8s-practice cluster down` 명령은 클러스터를 삭제합니다.

## 파드 표

pods-pod = 파드
pods-address = 주소
pods-intended = 대상 여부
pods-slices = 슬라이스
pods-endpoints = ENDPOINTS
pods-none = 네임스페이스에 파드가 없습니다.
pods-more = 그 외 { $more }개. 전체 목록은 -o json으로 볼 수 있습니다.
pods-unknown = (파드 없음)
pods-no-port = { $state }, 포트 없음

## hint, solution

hint-where = 힌트 1/3: 살펴볼 곳
hint-what = 힌트 2/3: 잘못된 점
hint-how = 힌트 3/3: 해결 방법
hint-where-general = `kubectl get all -o wide` 및 `kubectl describe` 명령으로 과제의 오브젝트를 살펴보세요.
hint-what-general = 이 과제에는 이에 대한 별도의 힌트가 없습니다.
hint-how-general = 이 과제에는 이에 대한 별도의 힌트가 없지만, 풀이에서 명령을 볼 수 있습니다.
hint-left-out = 강사가 이 배포본에서 이 힌트와 풀이를 뺐습니다.
hint-live = 현재 클러스터의 상태:
hint-more = `k8s-practice hint` 명령을 다시 실행하면 다음 힌트가 나옵니다.
hint-last = 필요한 명령은 `k8s-practice solution`에서 볼 수 있습니다.
solution-heading = { $total }단계 중 { $number }단계 풀이
solution-verify = 풀이를 실행한 뒤 `k8s-practice verify` 명령으로 확인하세요. 이 풀이는 단계를 시작했을 때의 상태를
    기준으로 합니다.

## list, clean

list-done = 완료
list-step = { $step }단계
list-progress = { $total }개 중 { $finished }개를 마쳤습니다.
list-next = `k8s-practice start` 명령을 실행하면 { $task } 과제가 시작됩니다.
list-easy = 쉬움
list-medium = 보통
list-hard = 어려움
list-minutes = { $minutes }분
list-ruled-out = 불가
list-ruled-out-means = { list-ruled-out }: 이 클러스터에서는 실행할 수 없는 과제입니다. 무엇이 필요한지는 `k8s-practice start TASK` 명령이 알려 줍니다.
list-none = 조건에 맞는 과제가 없습니다. `k8s-practice list` 명령으로 전체 과제를 볼 수 있습니다.
usage-no-such-topic =
    코스에 { $name } 주제가 없습니다. { $count ->
        [0] 이 코스에는 주제가 없으니 --topic 없이 `k8s-practice list` 명령을 실행하세요.
       *[other] 다음 중에서 고르세요: { $topics }.
    }
note-solved-cleared = 해결한 { $task } 과제를 클러스터에서 제거했습니다. 완료 기록은 유지됩니다.
warn-nodes-held = 끝내지 않은 { $task } 과제 때문에 어느 노드에 파드가 배치되지 않을 수 있습니다. 그 과제를 풀거나
    `k8s-practice clean { $task }` 명령을 실행하세요.
warn-solved-stays = 해결한 { $task } 과제를 클러스터에서 제거하지 못했습니다. `k8s-practice clean` 명령을 실행해 보세요. { $cause }
clean-nothing = 제거할 것이 없습니다. 해결하지 않은 과제는 이름을 지정해야만 제거됩니다.
clean-removed = 클러스터에서 제거한 과제: { $tasks }. 완료 기록은 그대로 유지됩니다.

## 어느 과제인지

usage-no-such-number = { $name }번 과제는 없습니다. `k8s-practice list` 목록의 번호는 1번부터 { $total }번까지입니다.
usage-other-course = 마지막으로 시작한 { $task } 과제는 { $folder } 폴더의 코스에 속합니다. --tasks 옵션으로 그 폴더를
    지정하거나 과제 이름을 지정하세요.
usage-same-id = 이름이 { $task }인 과제가 두 개 있습니다: { $first }, { $second }. 폴더 하나의 이름을 바꾸거나 --tasks 옵션
    하나를 빼세요.
usage-no-solution = 강사가 이 배포본에서 { $task } 과제의 풀이를 뺐습니다. `k8s-practice hint` 명령은 계속 쓸 수 있습니다.
usage-built-in-course = 마지막으로 시작한 { $task } 과제는 기본 코스에 속합니다. --tasks 옵션과 K8S_PRACTICE_TASKS 변수를
    빼거나 과제 이름을 지정하세요.

## 학습자의 작업

loss-other-seed = { $task } 과제를 아직 마치지 않았습니다. 시드를 바꾸면 처음부터 다시 시작하며 작업한 내용은 삭제됩니다.
loss-step-gone = 진행하던 단계가 { $task } 과제에 더 이상 없습니다. 처음부터 다시 시작하며 작업한 내용은 삭제됩니다.
loss-cannot-resume = { $task } 과제를 하던 곳에서 이어 갈 수 없습니다. 처음부터 다시 시작하며 네임스페이스의 내용은
    삭제됩니다.
loss-unfinished = 아직 마치지 않은 다음 과제의 작업 내용이 삭제됩니다: { $tasks }.
ask-go-on = 계속할까요? [y/N]
ask-elsewhere = { $loss } 동의하면 `q` 키로 나간 뒤 `k8s-practice start` 명령을 실행하세요.
error-declined = 작업한 내용은 그대로 두었습니다. 계속하려면 명령을 다시 실행해 y로 답하거나 --yes 옵션을 붙이세요.
kustomize-key = `{ $key }` 키는 여기서 지원하지 않습니다
kustomize-absent = 과제의 파일 중에 `{ $name }` 항목이 없거나 UTF-8로 저장되지 않았습니다
note-handout-kept = 직접 수정한 { $path } 파일은 그대로 둡니다. 새 파일을 받으려면 이 파일을 지우고 과제를 다시
    시작하세요.
note-files-kept = { $path } 폴더에 있는 사용자의 파일은 그대로 둡니다.
note-copy-with-cluster = 이 홈은 다른 홈의 복사본입니다. 이제부터 별도의 { $name } 클러스터를 사용합니다.
note-copy-without-cluster = 이 홈은 다른 홈의 복사본이며, { $name } 클러스터는 원본 홈이 계속 사용합니다.
    `k8s-practice start` 명령을 실행하면 이 홈의 클러스터가 따로 만들어집니다.
