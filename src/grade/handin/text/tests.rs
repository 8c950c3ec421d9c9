use super::{Ready, WorkForm, answer, encoding, has_substance};

fn script(text: &str) -> String {
    Ready::of(text.as_bytes(), WorkForm::Script).text
}

#[test]
fn a_clean_file_is_never_altered() {
    for text in [
        "#!/bin/bash\n# “quoted” — and\u{a0}spaced\n# $ kubectl get pods\nkubectl get svc # it’s — fine",
        "echo \"it’s “done” — yes\"\necho don’t — “no”\nkubectl annotate svc a note='–n “x”'\n",
        "cat >notes.md <<'EOF'\n$ kubectl get pods\n```sh\nuser@host:~$ ls\n```\nkey: “value”\nEOF\nkubectl get svc\n",
        "echo 'first\n$ second\n```\nthird\n```\n'\n",
        "$KUBECTL get pods\n$(which kubectl) get svc\nssh user@host 'echo $ a'\nx=$((\n7\n% 2))\n",
        "Fix () {\n  echo 'a\nIt'\n}\nNote=\"it's\"\ncat <<E\nIt's (so)\nE\n",
        "~/bin/kubectl get pods\nscp a@b:c $HOME\n",
    ] {
        assert_eq!(script(text), text);
    }
    let manifest = "# “a”: “b”\nkind: ConfigMap\ndata:\n  a: \"x: “y” — z\"\n  b: one — two\n  c: |\n    $ ls\n    ```\n    k: “v”\n    – item\n";
    assert_eq!(Ready::of(manifest.as_bytes(), WorkForm::Manifest).text, manifest);
    assert!(Ready::of(b"kubectl get pods\r\n", WorkForm::Script).damage.is_none());
}

#[test]
fn every_usual_prompt_is_known() {
    for prompt in [
        "$ ",
        "  $\u{a0}",
        "ann@laptop:~/My Work$ ",
        "root@node-1:/# ",
        "(base) ann@Anns-Air week3 % ",
        "[ann@fedora week3]$ ",
        "Anns-Air:week3 ann$ ",
        "bash-5.2$ ",
        "controlplane $ ",
        "➜  week3 git:(main) ✗ ",
        "❯ ",
        "ann@pop-os ~/k/week3 (main) [1]> ",
        "PS /home/ann> ",
        "C:\\Users\\ann>",
        "  497  ",
        "PS C:\\Users\\ann> ",
        "\u{1b}[32mann@pc\u{1b}[0m:~$ ",
    ] {
        let pasted = format!("{prompt}kubectl get svc\nNAME  TYPE\napi   ClusterIP\n{prompt}\n");
        assert_eq!(script(&pasted), "kubectl get svc\n", "{prompt}");
    }
}

#[test]
fn a_pasted_command_may_have_many_lines() {
    for (pasted, commands) in [
        ("Here's what I ran:\n$ kubectl get \\\n> pods\nNo resources\n", "kubectl get \\\npods\n"),
        (
            "$ kubectl apply -f - <<EOF\n> a:\n>   b: c\n> EOF\nconfigured\n",
            "kubectl apply -f - <<EOF\na:\n  b: c\nEOF\n",
        ),
        (
            "$ cat <<'X' | k apply -f -\n$ data\nX\nit's done\n$ ls\n",
            "cat <<'X' | k apply -f -\n$ data\nX\nls\n",
        ),
        ("$ cat hint.txt\nkubectl get svc\n$ cd a\nk get pods\n", "cat hint.txt\ncd a\nk get pods\n"),
        ("$ k8s-practice hint\nkubectl get svc\n", "k8s-practice hint\n"),
        ("$ k rollout history ds\n1   <none>\n", "k rollout history ds\n"),
        (r#"PS C:\a> k patch -p '{\"a\":1}'"#, "k patch -p '{\"a\":1}'\n"),
        ("% k patch -p '{\nquote> }'\npatched\n", "k patch -p '{\n}'\n"),
        ("$ for p in a b; do\n  echo $p\ndone\na\nb\n", "for p in a b; do\n  echo $p\ndone\n"),
        (
            "kubectl get svc\napi\n$ kubectl get pods -w\napi-1\n^C\n$ k patch 'oops\n$ ls\n",
            "kubectl get svc\nls\n",
        ),
    ] {
        assert_eq!(script(pasted), commands);
    }
}

#[test]
fn what_a_word_processor_or_a_chat_did_is_undone_and_named() {
    for (form, text, mended) in [
        (
            WorkForm::Script,
            "kubectl patch svc a –n x —type=merge -p ‘{“a”:1}’\n",
            "kubectl patch svc a -n x --type=merge -p '{\"a\":1}'\n",
        ),
        (WorkForm::Script, "kubectl patch svc a -p '{“a”:1}'\n", "kubectl patch svc a -p '{\"a\":1}'\n"),
        (
            WorkForm::Script,
            "kubectl\u{a0}exec –it a — ls\nk apply –f –\n",
            "kubectl exec -it a -- ls\nk apply -f -\n",
        ),
        (WorkForm::Script, "It's this:\n```bash\n$ k get a\nout\n```\n```yaml\na: b\n```\n", "k get a\n"),
        (WorkForm::Manifest, "a:\n\u{a0}\u{a0}b:\u{a0}“c”\nd:\n– e\n—\n", "a:\n  b: \"c\"\nd:\n- e\n---\n"),
        (
            WorkForm::Script,
            "It's this:\nk get a\nТак (да)\nNow it's done.\n",
            "# It's this:\nk get a\n# Так (да)\n# Now it's done.\n",
        ),
        (WorkForm::Manifest, "Mine:\n```yaml\na: b\n```\n", "a: b\n---\n"),
        (WorkForm::Manifest, "$ kubectl get svc a -o yaml\na: b\n$\n", "---\na: b\n---\n"),
    ] {
        let ready = Ready::of(text.as_bytes(), form);
        assert_eq!((ready.text.as_str(), ready.damage.is_some()), (mended, true));
    }
    let left = Ready::of("k label svc a b=\"“c”\"".as_bytes(), WorkForm::Script);
    assert!(left.damage.unwrap().contains("left as they are"));
}

#[test]
fn old_code_pages_are_read() {
    use encoding_rs::{EUC_KR, IBM866, WINDOWS_1251, WINDOWS_1252};
    for (page, texts) in [
        (WINDOWS_1251, &["нет", "Да", "ДА", "# ответ\n80"][..]),
        (IBM866, &["нет", "да", "Иван Петров"]),
        (EUC_KR, &["아니요", "예", "네", "# Service를 고침\n80"]),
        (WINDOWS_1252, &["# für José\n80", "-p ‘{“a”}’ –n"]),
    ] {
        for text in texts {
            assert_eq!(encoding::text(&page.encode(text).0), ((*text).to_owned(), Some(page.name())));
        }
    }
    assert_eq!(encoding::text(b"8\x000\0\r\0\n\0").0, "80\n");
    assert!(Ready::of(b"\xed\xe5\xf2", WorkForm::Text).damage.unwrap().contains("not UTF-8"));
}

#[test]
fn an_answer_is_found_among_what_surrounds_it() {
    for text in [
        "# Step 1\n80\n",
        "k8s-practice answer 80",
        "`k8s-practice --lang ru answer --task a “80”`",
        "$ k8s-practice answer 8080\nNot yet.\n$ k8s-practice answer '80'\nPassed: 4 points\n",
        "Step 1: 80",
        "**Step 1:** 80",
        "Step 1\nAnswer: 80",
        "Шаг 1. Ответ: 80",
        "1단계: 80",
        "1) 80",
        "```\n80\u{a0}\n```",
    ] {
        assert_eq!(answer::of(text), "80", "{text}");
    }
    for text in ["1.34", "10.0.0.1:80", "alpha=1 bravo=2", "web-1\nweb-2", "q1-shop", "step-1"] {
        assert_eq!(answer::of(text), text);
    }
}

#[test]
fn a_template_has_no_substance() {
    assert!(!has_substance("#!/bin/bash\nset -euo pipefail # strict\n\n---\n"));
    assert!(has_substance("set -e; kubectl get svc") && has_substance("set -e && k"));
}
