## Защита рабочих нагрузок и собственные правила задания.

reason-workload-replaced = { $workload } удалён и создан заново. Исправить нужно тот, с которого задание началось; его вернёт `k8s-practice reset`.
reason-image-changed = Контейнер { $container } в { $workload } больше не использует образ { $image }.
reason-program-changed = { $workload } больше не запускает программу своего контейнера { $container } с прежними командой и аргументами.
reason-probe-removed = У контейнера { $container } в { $workload } больше нет { $probe }-пробы.
reason-probe-always-passes = У контейнера { $container } в { $workload } { $probe }-проба проходит, даже когда программа не отвечает.
reason-probe-too-slow = У контейнера { $container } в { $workload } { $probe }-проба сработала бы через { $seconds } с, а должна не позже чем через { $limit } с.
reason-probe-not-judged = Нельзя определить, может ли не пройти новая { $probe }-проба контейнера { $container } в { $workload }. Проверить можно пробу httpGet или tcpSocket, обращённую к самому поду.
reason-next-pod-refused = Следующий под { $workload } был бы отклонён: { $detail }
reason-bystander-changed = Объект { $object } изменён, а должен остаться прежним.
reason-rule-broken = { $sentence }
reason-start-unknown = Эта проверка появилась после начала задания, и сравнить не с чем. Выполните `k8s-practice reset`.
passed-holds = Кластер соответствует условию.
passed-guards = Ничто из того, что должно остаться, не удалено и не ослаблено.
symptom-guards = Рабочие нагрузки пока работают не так, как требует условие.
awaited-cluster = кластер отреагирует на изменение
note-lasting = Проверяем в течение { $seconds } с, что так и останется
detail-none = нет
detail-hidden = (скрыто)
