use serde_json::{Value, json};

use super::*;

const WRONG: &str = "wrong-answer";
const UNREADABLE: &str = "answer-unreadable";
const INCOMPLETE: &str = "answer-incomplete";

struct Asked {
    question: Question,
    truth: Answer,
}

/// Each part, with its true values.
fn asked(parts: &[(Value, &str)]) -> Asked {
    let question = json!({"parts": parts.iter().map(|(part, _)| part).collect::<Vec<_>>()});
    let truth = parts.iter().map(|(_, truth)| truth.split_whitespace().map(str::to_owned).collect());
    let asked = Asked { question: serde_json::from_value(question).unwrap(), truth: truth.collect() };
    assert_eq!(asked.refusal(&spell(&asked.question, &asked.truth)), None);
    asked
}

fn field(reads: &str, kind: &str, path: &str, truth: &str) -> Asked {
    asked(&[(json!({"reads": reads, "truth": {"values": {"kind": kind, "path": path}}}), truth)])
}

fn named(reads: &str, parts: &[(&str, &str)]) -> Asked {
    let part =
        |(name, truth): &(&str, _)| (json!({"name": name, "reads": reads, "truth": "etcdVersion"}), *truth);
    asked(&parts.iter().map(part).collect::<Vec<_>>())
}

impl Asked {
    fn refusal(&self, typed: &str) -> Option<Reason> {
        let mut ports = AnswerPorts::default();
        ports.add(&["web-b", "10.0.0.1", "fd00::1"].map(str::to_owned), 8080, None);
        ports.add(&["api".to_owned()], 80, None);
        let attempt = Attempt { question: &self.question, typed, namespace: "shop", ports: &ports };
        (!attempt.is_right(&self.truth)).then(|| attempt.refusal(|_| None))
    }

    /// ` ¦ ` stands between answers. The right ones have no code.
    #[track_caller]
    fn gives(&self, code: &str, answers: &str) -> &Self {
        let code_of = |typed| self.refusal(typed).map_or("", <&str>::from);
        let odd: Vec<_> = answers
            .split('¦')
            .map(|typed| (typed.trim(), code_of(typed)))
            .filter(|(_, got)| *got != code)
            .collect();
        assert!(odd.is_empty(), "not `{code}`: {odd:?}");
        self
    }

    #[track_caller]
    fn takes(&self, answers: &str) -> &Self {
        self.gives("", answers)
    }
}

#[test]
fn no_answer_of_any_sort_passes_hedged_or_negated() {
    let hedges = "-@ ¦ not @ ¦ @? ¦ @ ? ¦ @ (?) ¦ maybe @ ¦ @ or # ¦ @ # ¦ @/# ¦ @|# ¦ @-# ¦ >@ ¦ < @ ¦ >=@ ¦ !@ ¦ ! @ ¦ !=@ ¦ @x \
        ¦ @+ ¦ @... ¦ not/@ ¦ not:@ ¦ not=@ ¦ it isn't @ ¦ anything but @ ¦ @, I think ¦ at least @ ¦ no @ ¦ ~~@~~ ¦ ¬@ \
        ¦ не @ ¦ не-@ ¦ не@ ¦ наверное, @ ¦ @ или # ¦ кроме @ ¦ до @ ¦ @ 아님 ¦ @아님 ¦ @이 아닙니다 ¦ 아마 @ ¦ @ 또는 # \
        ¦ @ 이상 ¦ @인가요 ¦ @ 말고 ¦ @이나";
    for (asked, right, other) in [
        (field("number", "endpointslice", "ports[*].port", "80"), "80", "8080"),
        (field("number", "deployment", "spec.replicas", "3"), "3", "4"),
        (field("names", "pod", "metadata.name", "web-b"), "web-b", "web-a"),
        (field("names", "pod", "status.podIP", "10.0.0.1"), "10.0.0.1", "10.0.0.2"),
        (field("names", "pod", "metadata.labels.app", "web"), "web", "shop-web"),
        (named("version", &[("", "1.34.3")]), "1.34", "1.35"),
        (named("version", &[("", "1.34.3")]), "v1.34.3", "v1.35.0"),
        (named("bytes", &[("", "21500000")]), "21MB", "90MB"),
        (named("yesNo", &[("", "true")]), "yes", "no"),
        (named("number", &[("a", "3"), ("b", "100")]), "a=3 b=100", "101"),
    ] {
        asked.takes(right);
        for hedge in hedges.split('¦') {
            let typed = hedge.trim().replace('@', right).replace('#', other);
            assert!(asked.refusal(&typed).is_some(), "{typed}");
        }
    }
}

#[test]
fn a_name_takes_its_own_kind_and_port_and_no_other() {
    field("names", "pod", "metadata.name", "web-b")
        .takes("pod web-b ¦ Pod `web-b`. ¦ pod/web-b ¦ pods/WEB-B ¦ po/web-b ¦ pod.v1/web-b ¦ shop/web-b ¦ name: web-b")
        .takes("web-b:8080 ¦ pod/web-b:8080/TCP ¦ It's the pod web-b! ¦ под web-b ¦ это под «web-b» ¦ на поде web-b")
        .takes("파드 web-b ¦ web-b 파드입니다 ¦ 답은 web-b예요")
        .gives(WRONG, "svc/web-b ¦ Service web-b ¦ node web-b ¦ узел web-b ¦ 노드 web-b ¦ other/web-b ¦ pod/web")
        .gives(WRONG, "web-b:80 ¦ web-b:8080/UDP ¦ web-b:8080x ¦ web-b 8080 ¦ web-b client ¦ pod")
.gives(WRONG, "pod.v1/web-a web-b ¦ pod.not web-b")
        .gives(UNREADABLE, " , ¦ ");
    field("names", "service", "metadata.name", "api")
        .takes(
            "Service api ¦ svc/api ¦ service.v1/api ¦ api:80 ¦ сервис api ¦ 서비스 api ¦ Service `api`입니다",
        )
        .gives(WRONG, "deployment.apps/api ¦ endpoints api ¦ api:8080");
    field("names", "endpointslice", "metadata.name", "x")
        .takes(
            "endpointslice.discovery.k8s.io/x ¦ EndpointSlice x ¦ endpoint slice x ¦ в слайсе x ¦ 슬라이스 x",
        )
        .gives(WRONG, "endpoints/x ¦ pod x");
    field("names", "endpointslice", "endpoints[*].nodeName", "w")
        .takes("node/w ¦ no/w ¦ nodeName: w ¦ on node w ¦ на узле w ¦ w 노드에")
        .gives(WRONG, "pod/w ¦ no w");
    field("names", "pod", "metadata.namespace", "n1")
        .takes("ns/n1 ¦ in namespace n1 ¦ в пространстве имён n1 ¦ n1 네임스페이스");
    field("names", "Widget", "metadata.name", "w")
        .takes("widget.example.com/w ¦ widgets/w")
        .gives(WRONG, "pod/w");
}

#[test]
fn names_are_a_set_however_they_are_typed() {
    field("names", "pod", "metadata.name", "web-a web-b")
        .takes("web-b web-a ¦ WEB-A,web-b ¦ pod/web-a\r\npods/web-b\r\n ¦ \u{feff}[\"web-a\", \"web-b\"] ¦ - web-a\n- web-b")
        .takes("pods web-a and web-b ¦ web-a + web-b ¦ поды web-a и web-b. ¦ web-a와 web-b입니다")
        .gives(WRONG, "web-a ¦ web-a web-b web-c ¦ web ¦ web-a or web-b ¦ web-a나 web-b");
    field("names", "endpointslice", "endpoints[*].addresses[0]", "10.0.0.1 fd00::1")
        .takes("[FD00:0::1]:8080,10.0.0.1:8080 ¦ 10.0.0.1/32 fd00::1. ¦ IP-адреса: 10.0.0.1, fd00::1 ¦ addresses=fd00::1,10.0.0.1")
        .gives(WRONG, "10.0.0.10 fd00::1 ¦ 10.0.0.1/8 fd00::1 ¦ 10.0.0.1:80 fd00::1 ¦ svc 10.0.0.1 fd00::1");
}

#[test]
fn a_value_is_read_whatever_it_looks_like() {
    let also = json!({"a.io/gate": ["gate", "the feature gate", "gate=off"]});
    asked(&[(json!({"truth": "etcdVersion", "also": also}), "a.io/gate")])
        .takes("A.io/gate ¦ gate ¦ the feature gate ¦ gate: off ¦ condition gate ¦ условие gate")
        .gives(WRONG, "b.io/gate ¦ gate=on ¦ pod/gate");
    field("names", "pod", "metadata.labels['a.io/by']", "x")
        .takes("a.io/by=x ¦ by: x")
        .gives(WRONG, "b.io/at=x ¦ by x");
    field("names", "pod", "spec.containers[0].image", "busybox:1.37").gives(WRONG, "busybox ¦ busybox:1.36");
    field("names", "pod", "metadata.ownerReferences[0].kind", "ReplicaSet")
        .gives(WRONG, "Deployment ReplicaSet");
    field("names", "configmap", "data.mode", "off").gives(WRONG, "on off");
    field("names", "configmap", "data.word", "the not").takes("not the").gives(WRONG, "not");
}

#[test]
fn a_number_takes_the_nouns_that_fit_it() {
    field("number", "endpointslice", "ports[*].port", "80")
        .takes("port 80 ¦ 80/TCP ¦ TCP port 80. ¦ :80 ¦ 80 80 ¦ targetPort: 80 ¦ \"port\":80 ¦ to port 80 of the pods")
        .takes("порт 80 ¦ на TCP-порт 80 ¦ порт — 80 ¦ 80-й порт ¦ 80번 ¦ 80번 포트입니다 ¦ 포트는 80 ¦ 파드의 80번 포트로")
        .gives(WRONG, "-80 ¦ port -80 ¦ 80/UDP ¦ UDP port 80 ¦ 80.5 ¦ 80:8080")
        .gives(UNREADABLE, "http ¦ - 80 ¦ ~80 ¦ about 80 ¦ 80 pods ¦ 80k ¦ 80s ¦ .80 ¦ 80/TCP/UDP ¦ web-80");
    field("number", "deployment", "spec.replicas", "3")
        .takes("3 replicas ¦ 3 ready pods ¦ 3/3 ¦ 3 реплики ¦ 3개");
    field("number", "pod", "spec.terminationGracePeriodSeconds", "30").takes("30s ¦ 30 seconds ¦ 30초");
    field("number", "pod", "spec.priority", "-5").takes("-5").gives(WRONG, "5");
    asked(&[(json!({"reads": "number", "called": ["hops"], "truth": "etcdVersion"}), "2")])
        .takes("2 hops ¦ hops=2");
}

#[test]
fn parts_go_by_name_or_by_order() {
    named("yesNo", &[("ready", "false"), ("serving", "true")])
        .takes("false/true ¦ no yes ¦ Нет, да ¦ 아니요 네 ¦ serving=y ready=n ¦ ready: no\nserving: yes")
        .takes(r#"{"ready":false,"serving":true} ¦ map[ready:false serving:true] ¦ ready는 false, serving은 true"#)
        .gives(WRONG, "yes no ¦ ready=no,yes serving=yes")
        .gives(UNREADABLE, "no ¦ not false, true ¦ ready!=false serving=true ¦ n/a yes")
        .gives(INCOMPLETE, "ready=no ¦ ready=yes");
    named("number", &[("slices", "3"), ("largest", "100")])
        .takes("3,100 ¦ 3 slices, largest 100 ¦ 3개, 100개 ¦ largest=100 slices=3 ¦ 100 endpoints in the largest of 3 slices")
        .gives(WRONG, "100 3 ¦ 3.5 100 ¦ 3 largest, 100 slices")
        .gives(UNREADABLE, "3 100 56 ¦ 3 slices=100");
    let drawn = |name: &str, truth| {
        (json!({"name": name, "truth": {"drawn": name}, "also": {"namespace": []}}), truth)
    };
    asked(&[drawn("cart", "probe port"), drawn("mail", ""), drawn("tax", "namespace")])
        .takes("tax: namespace; cart: port, probe ¦ svc/cart=probe+port mail= Service tax=namespace")
        .gives(
            WRONG,
            "cart=probe tax=port,namespace ¦ cart=probe,port ¦ cart=probe,port,namespace tax=namespace",
        )
        .gives(UNREADABLE, "probe ¦ crat=probe,port tax=namespace");
    let part = |name, reads, truth| (json!({"name": name, "reads": reads, "truth": "etcdVersion"}), truth);
    asked(&[part("pod", "names", "web-1"), part("size", "bytes", "100000")])
        .takes("web-1 100 kB ¦ size=100,000 pod=web-1");
}

#[test]
fn versions_and_sizes_take_their_usual_dress() {
    named("version", &[("", "1.34.3")])
        .takes("1.34 ¦ v1.34.3 ¦ 1.34.x ¦ Server Version: v1.34.3-eks-1 ¦ v1.34.3+k3s1 ¦ версия 1.34 ¦ 1.34 버전")
        .gives(WRONG, "1.3 ¦ 1.34.1")
        .gives(UNREADABLE, "1 ¦ Client Version: v1.34.3 ¦ 1.34.3-ish");
    named("version", &[("kubernetes", "1.34.3"), ("etcd", "3.6.5")])
        .takes(
            "v1.34.3 registry.k8s.io/etcd:3.6.5-0 ¦ k8s=1.34 etcd=3.6 ¦ 1.34/3.6 ¦ etcd 3.6, Kubernetes 1.34",
        )
        .gives(WRONG, "1.34 etcd, 3.6 kubernetes");
    named("bytes", &[("endpoints", "21500000"), ("slice", "13000000 7500000")])
        .takes("21.5MB 13MB ¦ 21,5 МБ и 7 МБ ¦ 21,500,000 13,000,000 ¦ 21 500 000, 13 000 000 ¦ 21500000,13000000")
        .takes("slice=12MiB endpoints=0.02GB ¦ 2150만 1300만 바이트 ¦ ~21 megabytes, 13000 kB ¦ 21Mi 13M")
        .takes("about 21 million bytes and 13 MB ¦ около 21 мегабайта, 13 Мбайт ¦ 약 2,150만바이트, 13메가")
        .gives(WRONG, "21 13 ¦ 21MB 33MB")
        .gives(UNREADABLE, "21MB ¦ 21Mbit 13Mbit ¦ 21MB 13MB per second");
}

#[test]
fn a_refusal_is_the_same_however_near_the_guess_was() {
    let set = |truth| field("names", "service", "metadata.name", truth);
    let pair = |a, b| named("names", &[("a", a), ("b", b)]);
    for (near, far, guesses) in [
        (set("cart stock"), set("tax"), &["cart", "cart tax", "cart stock tax", "svc/stock"][..]),
        (
            pair("x", "y"),
            pair("p q", "r"),
            &["a=x", "b=y", "a=x b=z", "a=z b=y", "x z", "x", "a=x,y b=y", "a=x c=y"],
        ),
    ] {
        for guess in guesses {
            assert!(near.refusal(guess).is_some(), "{guess}");
            assert_eq!(near.refusal(guess), far.refusal(guess), "{guess}");
        }
    }
}

#[test]
fn a_refusal_quotes_what_was_typed() {
    let reports = named("names", &[("bravo", "streams"), ("charlie", "kubernetes")]);
    for (asked, typed, phrase) in [
        (&named("yesNo", &[("", "false")]), "Yes", "`Yes` is not"),
        (&named("names", &[("", "gate")]), " ContainersReady\r\n", "`ContainersReady` is not"),
        (&named("number", &[("", "80")]), "Maybe 80", "`Maybe` cannot be read"),
        (&reports, "bravo=streams Charly=kubernetes", "no part `Charly`, only `bravo` and `charlie`"),
        (&reports, "bravo=`etcd` charlie=gate", "`bravo='etcd' charlie=gate` is not"),
    ] {
        let message = asked.refusal(typed).unwrap().to_string();
        assert!(message.contains(phrase), "{message}");
    }
}

#[test]
fn no_text_makes_the_reader_panic() {
    let mut random = fastrand::Rng::with_seed(7);
    let pieces = [
        "a", "b", "=", ":", ",", ".", "/", " ", "1", "000", "v", "МБ", "만", "[", "-", "+", "İ", "e9",
        "\u{a0}",
    ];
    let all = [("names", "x"), ("number", "7"), ("yesNo", "true"), ("version", "7.7"), ("bytes", "7777")]
        .map(|(reads, truth)| named(reads, &[("a", truth), ("b", truth)]));
    for _ in 0..400 {
        let typed: String = (0..random.usize(..12)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(all.iter().all(|asked| asked.refusal(&typed).is_some()), "{typed}");
    }
}
