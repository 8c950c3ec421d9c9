## Куда может попасть под и что получают его контейнеры.

reason-next-pod-unschedulable = Следующий под { $workload } не попал бы ни на один узел: { $detail }
reason-no-node-in-service = В кластере нет работающего узла для следующего пода { $workload }: { $detail }
reason-not-modelled = Для { $workload } это нельзя вычислить: { $detail }
detail-no-named-node = узла с именем из его nodeName нет.
detail-no-affine-node = ни один доступный ему узел не отвечает его обязательному nodeAffinity.
detail-tainted = на каждом подходящем ему узле есть taint, к которому у него нет toleration: { $taints }.
detail-cordoned = доступные ему узлы закрыты для планирования (cordon).
detail-unmodelled = размещение его подов зависит ещё и от { $fields }, а об этом может судить только планировщик.
detail-unread = нет прав на чтение { $kind } { $name }.
detail-value-unknown = значение, о котором идёт речь в этом шаге, известно только внутри работающего контейнера.
