## --help. The English is that of the doc comments in src/, letter for letter: it is how a translation is found.

cli-about = 실제 클러스터에서 고장 난 Kubernetes 시나리오를 평소 쓰는 kubectl로 고쳐 보세요
cli-output = 결과를 출력할 형식
cli-tasks = 이 폴더의 코스를 사용합니다(여러 번 지정 가능). 기본 과제도 이름으로 지정할 수 있습니다
cli-trust-tasks = 폴더의 과제가 노드를 변경하고, 노드에 접근하는 파드를 실행하고, 클러스터 전체 권한을 요청하도록 허용합니다
cli-yes = 마치지 않은 작업을 삭제하기 전에 묻지 않습니다
cli-lang = 학습 내용과 메시지의 언어: en, ru, ko. 기본값은 로캘의 언어입니다
cli-help = 도움말을 출력합니다
cli-help-short = 도움말을 출력합니다(자세히 보려면 '--help')
cli-help-long = 도움말을 출력합니다(요약을 보려면 '-h')
cli-help-command = 이 도움말이나 지정한 명령의 도움말을 출력합니다
cli-version = 버전을 출력합니다

## A learner's commands

cli-start = 과제의 고장 난 상태를 클러스터에 만들거나, 하던 곳에서 이어 갑니다
cli-start-task = 과제 이름 또는 `list` 목록의 번호. 기본값은 이 클러스터에서 실행할 수 있는, 아직 마치지 않은 다음 과제입니다
cli-task-name = 과제 이름 또는 `list` 목록의 번호. 기본값은 마지막으로 시작한 과제입니다
cli-variant = 번호나 본인 이름으로 다른 이름, 포트, 숫자를 뽑습니다
cli-seed = 고장이 무작위로 정해지는 과제의 시드. 시드가 같으면 누구나 같은 문제를 받습니다
cli-keep-context = kubeconfig와 현재 컨텍스트를 그대로 둡니다. `reset` 명령도 이 선택을 따릅니다
cli-verify = 현재 단계를 검사합니다
cli-answer = 현재 단계의 질문에 답합니다
cli-answer-words = 답. 목록은 순서와 상관없으며, - 기호를 쓰면 표준 입력에서 읽습니다
cli-answer-task = 과제 이름. 기본값은 마지막으로 시작한 과제입니다
cli-watch = 다른 터미널에서 작업하는 동안 검사 결과를 실시간으로 보여 줍니다
cli-hint = 세 힌트(살펴볼 곳, 잘못된 점, 해결 방법) 중 다음 힌트를 보여 줍니다
cli-hint-rung = 다음 힌트 대신 이 번호의 힌트를 보여 줍니다
cli-solution = 현재 단계를 해결하는 명령을 보여 줍니다
cli-act = `solution` 명령이 안내하는 동작 하나를 과제에서 수행합니다
cli-act-task = 과제 이름
cli-act-action = 과제 파일에서와 같은 YAML 또는 JSON
cli-show = 현재 단계를 다시 보여 줍니다
cli-list = 코스의 과제와 진행 상황을 보여 줍니다
cli-list-topic = 제목에 표시된 이 주제의 과제만 보여 줍니다. 여러 번 지정할 수 있습니다
cli-list-domain = 이 시험이나 시험 영역에 해당하는 과제만 보여 줍니다. 여러 번 지정할 수 있습니다
cli-reset = 과제를 처음의 고장 난 상태로 되돌립니다
cli-clean = 해결한 과제를 클러스터에서 제거합니다. 완료 기록은 유지됩니다
cli-clean-task = 해결 여부와 상관없이 이 과제만 제거합니다
cli-review = 복습이 가장 급한 과제를 시작합니다. 변형이 있으면 이름과 숫자가 달라집니다
cli-exam = CKAD 또는 CKA 모의시험을 봅니다. 과제는 무작위이고, 시간을 재며, 판정은 끝난 뒤에 나옵니다
cli-exam-start = 과제를 뽑고 시계를 시작한 뒤 첫 과제를 보여 줍니다
cli-exam-start-exam = ckad, cka 또는 강사의 숙제 파일
cli-exam-start-minutes = 주어지는 시간
cli-exam-start-seed = 이 번호로 전에 뽑은 것과 같은 시험을 뽑습니다
cli-exam-status = 과제 목록과 표시, 남은 시간을 보여 줍니다
cli-exam-next = 과제의 다음 단계로, 없으면 다음 과제로 넘어갑니다
cli-exam-go = 과제로 이동하고 kubectl이 그 과제를 가리키게 합니다
cli-exam-go-number = `exam status`에 나오는 번호
cli-exam-flag = 나중에 돌아올 과제를 표시하거나 표시를 지웁니다
cli-exam-flag-number = 과제 번호. 기본값은 현재 과제입니다
cli-exam-finish = 시계를 멈추고 점수와 감점 이유를 봅니다
cli-exam-abandon = 점수 없이 시험을 끝냅니다
cli-submit = 해결한 단계로 제출물을 만들고, 강사와 같은 방식으로 채점한 뒤 압축합니다
cli-submit-dir = 제출물을 저장할 폴더. 기본값은 assignment.yaml 파일이 있으면 현재 폴더, 없으면 ./handin입니다
cli-only-task = 이 과제만 대상으로 합니다(여러 번 지정 가능)
cli-submit-assignment = DIR/assignment.yaml 대신 쓸, 제출할 과제의 목록
cli-submit-unconfined = 격리할 수단이 없을 때, 직접 작성한 스크립트를 본인의 권한으로 실행합니다
cli-submit-cluster = 만들 클러스터. 기본값은 실습에 쓴 것과 같은 종류입니다
cli-kubectl = 버전이 맞는 kubectl을 실습 클러스터에 대해 실행합니다
cli-kubectl-arguments = kubectl에 그대로 전달됩니다
cli-helm = Helm을 실습 클러스터에 대해 실행합니다
cli-helm-arguments = Helm에 그대로 전달됩니다
cli-shell = kubectl에 실습 클러스터만 보이는 셸을 엽니다
cli-shell-node = kind 클러스터의 이 노드에서 root로 엽니다: `control-plane`, `worker`, `worker2`
cli-shell-arguments = 셸에 전달됩니다. 예: `shell -- -c 'kubectl get pods'`
cli-completions = 과제 이름이 포함된 셸 자동 완성 스크립트를 출력합니다
cli-completions-shell = 셸 종류

## explain, fanout and doctor

cli-explain = 클러스터나 파일을 보고 Service의 엔드포인트가 왜 그렇게 정해졌는지 설명합니다
cli-explain-service = Service 이름. 기본값은 네임스페이스나 파일에 있는 모든 Service입니다
cli-namespace = 컨텍스트의 네임스페이스 대신 쓸 네임스페이스
cli-target-context = 현재 컨텍스트 대신 쓸 kubeconfig 컨텍스트
cli-explain-all = 모든 네임스페이스를 살펴보고 문제만 나열합니다
cli-explain-files = 클러스터 대신 저장된 오브젝트나 매니페스트를 읽습니다. - 기호는 표준 입력입니다
cli-explain-from-node = 영역 힌트와 Local 정책을 반영해, 이 노드에 있는 클라이언트의 경로를 보여 줍니다
cli-explain-sarif = 코드 스캐닝용으로, 발견 사항을 이 파일에도 SARIF 형식으로 기록합니다
cli-fanout = 파드 하나가 바뀔 때 Endpoints와 EndpointSlice에서 각각 드는 비용을 보여 줍니다
cli-fanout-service = Service 이름
cli-fanout-nodes = 이 Service를 감시하는 노드 수. 기본값은 클러스터의 노드 수입니다
cli-fanout-limit = 예측에 쓸 컨트롤러 매니저의 한도(기본값과 다를 때)
cli-doctor = 이 컴퓨터와 현재 클러스터, etcd RangeStream 사용 여부를 점검합니다
cli-doctor-metrics = `kubectl get --raw /metrics` 명령으로 저장한 이 메트릭만 판정합니다. - 기호는 표준 입력입니다
cli-doctor-context = 현재 컨텍스트 대신 점검할 kubeconfig 컨텍스트

## cluster

cli-cluster = 실습 클러스터를 만들거나 확인, 복구, 중지, 삭제합니다
cli-cluster-up = 과제는 시작하지 않고 클러스터를 만들거나 다시 시작합니다
cli-cluster-status = 클러스터와 노드를 보여 줍니다. 하나라도 정상이 아니면 종료 코드는 3입니다
cli-cluster-repair = cordon이나 죽은 웹훅처럼 과제를 막는 것을 되돌립니다. 먼저 확인을 받습니다
cli-cluster-stop = 작업한 내용은 유지하고 메모리를 비웁니다
cli-cluster-down = 클러스터와 컨텍스트를 삭제합니다. 완료 기록은 유지됩니다
cli-cluster-choice = 만들 클러스터. 기본값은 컨테이너 엔진이 응답하면 kind, 아니면 embedded입니다
cli-cluster-kind = Docker 또는 Podman에서 실행되는 실제 노드
cli-cluster-embedded = 실제 컨트롤 플레인과 시뮬레이션 노드. 엔진도 root 권한도 필요 없습니다
cli-node-image = kind의 기본 이미지 대신 쓸 노드 이미지
cli-kubernetes = 내장 클러스터의 버전: 1.34 또는 1.30
cli-context = 클러스터를 만들지 않고 이 kubeconfig 컨텍스트의 클러스터를 사용합니다
cli-namespace-prefix = 여러 학습자가 한 클러스터를 함께 쓰도록 각 과제를 PREFIX-TASK 네임스페이스에 둡니다

## task

cli-task = 직접 과제를 작성하고 검사하고 검증합니다
cli-task-new = 자체 테스트를 통과하는 과제 틀을 만듭니다
cli-task-new-folder = 만들 폴더(--tasks 옵션이 있으면 그 안에 만듭니다). 폴더 이름이 과제 이름이 됩니다
cli-task-import = 스크립트로 된 코스를 실행하지 않고 과제로 변환합니다
cli-task-import-source = 코스 폴더 또는 그 안의 과제 폴더 하나
cli-task-import-out = 과제를 저장할 폴더. 이미 있는 내용은 그대로 둡니다
cli-task-check = 클러스터 없이 과제의 오류를 찾습니다
cli-task-names = 과제 이름, 과제 폴더 또는 그 상위 폴더. 기본값은 코스의 모든 과제입니다
cli-task-test = 임시 클러스터에서 과제를 검증합니다. 수정안마다 명시된 판정을 받아야 합니다
cli-task-only = 시험할 수정안
cli-task-only-all = 모든 수정안과 편법, 그리고 여러 변형의 풀이
cli-task-only-fixes = 모든 수정안
cli-task-only-cheats = 풀이와 편법
cli-task-only-kubelet = 풀이, 그리고 판정이 프로브나 트래픽, 실제 kubelet에 달린 수정안
cli-task-only-solutions = 풀이만
cli-task-only-variants = 여러 변형 각각에서 모든 수정안
cli-task-variant = 원래 과제 대신 이 변형을 시험합니다
cli-task-seed = 고장이 무작위인 과제의 시드. 기본값은 모든 고장이 나올 만큼의 시드입니다
cli-task-jobs = 동시에 작업할 네임스페이스 수
cli-task-schema = 편집기에서 쓸 과제 파일의 JSON Schema를 출력합니다
cli-task-schema-file = task, fixes, course 또는 variants

## grade

cli-grade = 채점용으로 만든 클러스터에서 제출물 하나 또는 반 전체를 채점합니다
cli-grade-dir = 과제별 폴더가 들어 있는 학습자 한 명의 폴더 또는 zip 파일
cli-grade-class = DIR이 Moodle이나 Canvas에서 받은 zip 파일이거나, 학습자별 폴더 또는 zip 파일을 담고 있습니다
cli-grade-learner = 반에서 이 학습자만 채점합니다(여러 번 지정 가능)
cli-grade-assignment = DIR/assignment.yaml 대신 쓸 과제, 배점, 통과 기준
cli-grade-manifests-only = 스크립트를 실행하지 않습니다
cli-grade-require-traffic = 요청을 보낼 수 없는 클러스터에서는 채점하지 않습니다
cli-grade-time-limit = 스크립트 하나의 제한 시간. 기본값은 assignment.yaml의 제한 또는 60입니다
cli-grade-init = 학습자에게 줄 폴더를 만듭니다: assignment.yaml, 풀이를 뺀 과제, GitHub 워크플로
cli-grade-autograder = --init 옵션과 함께 쓰면 이 새 폴더에 Gradescope 자동 채점기도 만듭니다
cli-grade-action = k8s-practice가 게시된 위치. --init 옵션이 만드는 워크플로와 자동 채점기에 쓰입니다
cli-grade-rules-from = --init 폴더를 게시할 위치. 워크플로가 여기서 assignment.yaml과 과제를 가져옵니다
cli-grade-jobs = 학습자 한 명의 과제를 동시에 채점할 개수
cli-grade-confinement = 스크립트를 격리할 수단. 기본값은 여기서 동작하는 첫 번째 수단입니다
cli-grade-bubblewrap = Linux 자체의 네임스페이스. 엔진도 root 권한도 필요 없습니다
cli-grade-container = kind 노드 옆에서 실행되는 컨테이너
cli-grade-unconfined = 쓰고 버릴 머신에서 스크립트를 본인의 권한으로 실행합니다
cli-grade-open = 학습자 한 명의 과제 하나를 재현하고 그 결과를 볼 수 있는 셸을 엽니다
cli-grade-cluster = 만들 클러스터. 기본값은 kind입니다
cli-grade-fresh = 끝나지 않은 실행의 점수를 재사용하지 않습니다
cli-grade-gradebook = Canvas 성적부나 Moodle 채점 워크시트를 채워 같은 폴더에 NAME-filled.csv 파일로 저장합니다
cli-grade-column = Canvas 열의 제목 또는 번호. 기본값은 assignment.yaml의 제목과 같은 열입니다
cli-grade-gradebook-out = 채운 성적부를 저장할 다른 위치
cli-grade-feedback = 학습자마다 본인의 결과만 담은 페이지를 만듭니다
cli-grade-junit = 단계마다 테스트 케이스가 하나씩 있는 JUnit XML을 만듭니다
cli-grade-json = `-o json` 옵션이 출력하는 내용을 저장합니다
cli-grade-csv = 학습자마다 한 행씩 있는 표를 만듭니다
cli-grade-html = 학습자와 과제의 표를 한 페이지로 만듭니다. 칸을 열면 판정 이유가 보입니다
cli-grade-summary = GitHub Actions의 단계 요약에 쓰이는 Markdown을 저장합니다
cli-grade-gradescope = Gradescope의 results.json 파일을 만들고 계속 갱신합니다
