## Что отклонит kubectl. Каждое сообщение идёт после «ФАЙЛ:СТРОКА: ».

files-findings-title = В самих файлах
files-refusals = Ошибок в самих файлах: { $count }.
files-unknown-kind = вида `{ $kind }` не существует, и kubectl отклонит объект. Напишите `{ $meant }`.
files-wrong-api-version =
    у { $kind } { $name } указана apiVersion `{ $version }`, которую kubectl отклонит. Напишите `{ $meant }`.
files-old-api-version =
    у { $kind } { $name } указана apiVersion `{ $version }`, которая есть только в старых кластерах. Перейдите
    на `{ $meant }`.
files-misspelt-field =
    у { $kind } { $name } есть неизвестный ключ `{ $path }`, который kubectl отклонит. Возможно, вы имели в
    виду `{ $meant }`?
files-misplaced-field =
    у { $kind } { $name } ключ `{ $path }` стоит не на своём месте, и kubectl его отклонит. Проверьте отступы.
files-unknown-field =
    у { $kind } { $name } есть ключ `{ $path }`, неизвестный этой версии k8s-practice. kubectl отклонит его,
    если он неизвестен и кластеру.
files-wrong-value = у { $kind } { $name } неверное значение в { $path }: { $problem }
files-wants-quotes = нужна строка. Возьмите значение в кавычки.
files-wants-text = нужна строка.
files-wants-number = нужно целое число без кавычек.
files-wants-switch = нужно true или false без кавычек.
files-wants-list = нужен список. Начните каждый элемент с дефиса.
files-wants-map = нужны ключи со значениями.
files-pod-template-of = шаблона пода { $kind }
files-no-name = у Service нет metadata.name
files-placeholder = у { $kind } { $name } осталась подстановка из шаблона

## Что не удаётся прочитать

files-standard-input = стандартный ввод
files-mend-or-save = { $problem }. Исправьте это или сохраните объекты заново командой `kubectl get -o yaml`.
files-cut-short = JSON обрывается посреди значения. Возможно, файл обрезан. Сохраните его заново.
files-too-deep = глубина вложенности больше { $most }; у объектов Kubernetes такой не бывает.
files-table = это таблица kubectl, в которой нет большей части объектов. Добавьте к команде `-o yaml`.
files-display-table = это таблица для показа, в которой нет большей части полей
files-describe = это вывод `kubectl describe`. Используйте `kubectl get -o yaml`.
files-not-text = это не текст. Распакуйте файл или сохраните его в UTF-8.
files-bad-kustomization =
    эта kustomization не является корректным YAML. Место ошибки покажет `kubectl kustomize`.

## Что пропущено

files-passed-over-title = Пропущено
files-more-passed-over = и ещё таких же: { $count }; полный список даёт -o json
files-chart = чарт Helm, его нужно сначала отрендерить.
files-template =
    это неотрендеренный шаблон. Передайте результат на вход, например: `helm template CHART | k8s-practice
    explain -f -` или через `envsubst`.
files-kustomization = учтены только её метки, namespace и ресурсы из числа этих файлов.
files-unlisted = соседняя kustomization его не перечисляет.
files-patch = патч для kustomization.
files-fragment = только часть объекта, как в патче.
files-data = объектов Kubernetes здесь нет.
files-replaced = { $kind } { $name } определён ещё раз в строке { $line }; учтена та копия.
files-unbuilt =
    Service { $name } не оценён: в таком виде он не работает, но сборка kustomize может это изменить.
files-pods-unread =
    Service { $name } не оценён: его поды могут быть описаны в { $place }, а этот документ прочитать не
    удалось.
files-pods-elsewhere =
    Service { $name } не оценён: в его папке нет рабочих нагрузок, и его подов нет ни в одном подходящем окружении.
files-none-judged = Ни один Service оценить не удалось.
files-no-service-but-unread = Не найдено ни одного Service { $place }, но кое-что пропущено. { $problem }
files-run = Выполните `{ $command }`.
