## Around the descriptions of --help

clap-usage = Использование
clap-commands = Команды
clap-arguments = Аргументы
clap-options = Параметры
clap-variable = переменная
clap-default = по умолчанию
clap-values = возможные значения
clap-begin = Начните с команды: k8s-practice start
clap-exit-codes = Коды выхода: 0 — пройдено, 1 — не решено, 2 — неверный вызов, 3 — не удалось проверить.

## A wrong command line. In English, clap says these itself.

misuse-unknown-argument = неизвестный аргумент '{ $argument }'
misuse-unknown-command = неизвестная команда '{ $command }'
misuse-no-command = после '{ $command }' нужно указать команду
misuse-missing = не указаны обязательные аргументы: { $argument }
misuse-no-value = для '{ $argument }' нужно указать значение
misuse-invalid-value = недопустимое значение '{ $value }' для '{ $argument }'
misuse-extra-value = лишнее значение '{ $value }' для '{ $argument }'
misuse-repeated = '{ $argument }' можно указать только один раз
misuse-conflict = '{ $argument }' нельзя указывать вместе с '{ $other }'
misuse-not-utf8 = один из аргументов не является текстом в UTF-8
misuse-other = не удалось разобрать командную строку
misuse-other-of = '{ $argument }' используется неверно
misuse-tip = подсказка
misuse-similar = может быть, '{ $similar }'?
misuse-as-value = чтобы передать '{ $word }' как значение, напишите '-- { $word }'
misuse-drop-dashes = чтобы выполнить команду '{ $command }', уберите '--' перед ней
misuse-see-help = Подробности покажет '--help'.

## Why a value is wrong

value-number = нужно целое неотрицательное число, не слишком большое
value-range = нужно число от { $least } до { $most }
value-service = укажите имя Service, а его namespace задайте через -n
value-language = доступны языки en, ru и ko
value-release = доступны версии { $releases }
value-prefix = допустимы символы a-z, 0-9 и -, не больше { $longest }
