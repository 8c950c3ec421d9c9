## What is wrong

damage-deleted = Данные кластера или его управляющий узел удалены.
damage-stopped = { $part } остановлен.
damage-frozen = Процесс { $part } приостановлен сигналом.
damage-frozen-on = Процесс { $part } на узле { $node } приостановлен сигналом.
damage-not-running = { $part } не работает на узле { $node }.
damage-unanswered = API-сервер не отвечает: { $detail }.
damage-database = База данных etcd повреждена, поэтому объекты кластера не прочитать. Журнал: { $log }.
damage-cannot-start = Кластер не запускается ({ $detail }).
damage-node-missing = Узел { $node } удалён.
damage-node-held = Узел { $node } удалён, но его держит финализатор.
damage-node-not-ready = Узел { $node } не в состоянии Ready.
damage-cordoned = Узел { $node } закрыт для новых подов (cordon).
damage-tainted = На узле { $node } стоит taint { $key }:{ $effect }.
damage-webhook = Вебхук { $webhook } из { $kind } { $name } не отвечает или отклоняет изменения, нужные заданиям.
damage-policy = ValidatingAdmissionPolicy { $policy } через привязку { $binding } отклоняет изменения, нужные заданиям.
damage-quota = ResourceQuota { $name } не пускает новые поды в namespace { $namespace }.
damage-api-service = APIService { $name } недоступен, поэтому ни один namespace не удаляется.
damage-namespace-held = Namespace { $namespace } удалён, но его держат финализаторы: { $finalizers }.
damage-addon = { $name } в kube-system удалён, выключен или сломан.

## What undoes it

remedy-remake = Создать кластер заново.
remedy-restart = Остановить кластер и запустить снова.
remedy-start = Запустить { $part }.
remedy-resume = Возобновить { $part }.
remedy-start-on = Снова запустить { $part } на { $node }.
remedy-register = Снова зарегистрировать { $node }; поды на нём могут пропасть.
remedy-uncordon = Открыть { $node } (uncordon).
remedy-untaint = Снять { $key }:{ $effect } с { $node }.
remedy-delete = Удалить { $kind } { $name }.
remedy-release = Снять финализаторы с { $namespace } и со всего, что в нём.
remedy-install = Установить { $name } заново, с исходными настройками.

## The command

repair-advice = Выполните `k8s-practice cluster repair`.
repair-advice-borrowed = k8s-practice чинит только кластер, который создал сам. Обратитесь к администратору этого
    кластера.
repair-node-back = Узел { $node } был удалён и теперь восстановлен.
repair-ask-undo = Всё это будет исправлено. Ваш прогресс и остальная работа в кластере сохранятся.
repair-ask-remake = Это не исправить, поэтому кластер будет создан заново, пустым. Пройденные задания останутся
    пройденными.
repair-ask-loss = Эти задания придётся начать заново: { $tasks }.
repair-needs-yes = Спросить негде: терминала нет, поэтому ничего не изменено. Чтобы продолжить, выполните
    `k8s-practice cluster repair --yes`.
repair-working = Чиним кластер
repair-nothing = В кластере { $name } повреждений не найдено. Объекты самого задания вернёт `k8s-practice reset`.
repair-done = Кластер { $name } починен. Продолжайте с `k8s-practice verify`, а если запуск задания прервался — с
    `k8s-practice reset`.
repair-remade = Кластер { $name } создан заново. Продолжайте с `k8s-practice start`.
