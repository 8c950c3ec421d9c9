## Around the descriptions of --help

clap-usage = 사용법
clap-commands = 명령
clap-arguments = 인자
clap-options = 옵션
clap-variable = 환경 변수
clap-default = 기본값
clap-values = 가능한 값
clap-begin = 시작하기: k8s-practice start
clap-exit-codes = 종료 코드: 0 통과, 1 미해결, 2 잘못된 사용법, 3 검사하지 못함.

## A wrong command line. In English, clap says these itself.

misuse-unknown-argument = 알 수 없는 인자입니다: '{ $argument }'
misuse-unknown-command = 알 수 없는 명령입니다: '{ $command }'
misuse-no-command = '{ $command }' 뒤에 명령을 지정해야 합니다
misuse-missing = 필수 인자가 빠졌습니다: { $argument }
misuse-no-value = '{ $argument }'에 값을 지정해야 합니다
misuse-invalid-value = '{ $argument }'에 '{ $value }' 값은 쓸 수 없습니다
misuse-extra-value = '{ $argument }'에 불필요한 '{ $value }' 값이 있습니다
misuse-repeated = '{ $argument }' 옵션은 한 번만 쓸 수 있습니다
misuse-conflict = '{ $argument }' 옵션은 '{ $other }' 옵션과 함께 쓸 수 없습니다
misuse-not-utf8 = UTF-8 텍스트가 아닌 인자가 있습니다
misuse-other = 명령줄을 해석할 수 없습니다
misuse-other-of = '{ $argument }' 사용법이 잘못되었습니다
misuse-tip = 도움말
misuse-similar = 혹시 '{ $similar }' 아닌가요?
misuse-as-value = '{ $word }' 자체를 값으로 넘기려면 '-- { $word }' 형태로 쓰세요
misuse-drop-dashes = '{ $command }' 명령을 실행하려면 앞의 '--' 기호를 지우세요
misuse-see-help = 자세한 내용은 '--help' 옵션으로 확인하세요.

## Why a value is wrong

value-number = 너무 크지 않은 0 이상의 정수여야 합니다
value-range = { $least }부터 { $most }까지의 수여야 합니다
value-service = Service 이름을 지정하고, 네임스페이스는 -n 옵션으로 지정하세요
value-language = 지원하는 언어는 en, ru, ko입니다
value-release = 지원하는 버전은 { $releases }입니다
value-prefix = a-z, 0-9, - 문자를 { $longest }자까지 쓸 수 있습니다
