# Each case is run by kubectl and by k8s-practice, from a folder other than the kubeconfig's.
#
#   cluster, user  Put over a server on 127.0.0.1 with ca.crt, and in place of ann's token
#   files, env     More files beside the keys, and variables. A file named `config` replaces the kubeconfig
#   signs-in       The user whom the server sees from both. With `proxied`, both ask a proxy for that host
#   fails          Both fail, and k8s-practice says this
#   limit          kubectl gets in, and k8s-practice says this. The manual lists each
#
# Go sends LOCALHOST and 0.0.0.0 to a proxy, though both are this machine.
# <NAME> is a file of keys.sh in base64. $PROXY needs no login and $GUARDED does.

# Files
plain: {signs-in: ann}
a list with missing, empty and repeated entries:
  env: {KUBECONFIG: ":none:/dev/null:keys/empty::keys/config:keys/config:"}
  files: {empty: ""}
  signs-in: ann
the first file to name a user wins whole, and paths follow their own file:
  env: {KUBECONFIG: "keys/sub/first:keys/config"}
  files: {sub/first: '{current-context: "", users: [{name: u, user: {tokenFile: ../sub/./token}}]}', sub/token: "secret-b\n"}
  signs-in: bob
the first current context wins:
  env: {KUBECONFIG: "keys/first:keys/config"}
  files: {first: "{current-context: b, contexts: [{name: b, context: {cluster: c, user: b}}], users: [{name: b, user: {token: secret-b}}]}"}
  signs-in: bob
equal keys, a second document, anchors, CRLF and a byte order mark:
  files:
    config: "\uFEFFx: &c {server: 'https://127.0.0.1:$PORT'}\r\nclusters: [{name: c, cluster: {<<: *c, certificate-authority: ca.crt}}]\r\n\
      users: [{name: u, user: {token: secret-a, token: secret-b}}]\r\ncontexts: [{name: x, context: {cluster: c, user: u}}]\r\n\
      current-context: x\r\n---\r\ncurrent-context: other\r\n"
  signs-in: bob
null entries and unknown keys:
  env: {KUBECONFIG: "keys/first:keys/config"}
  files: {first: '{kind: "", clusters: null, users: [null], contexts: [{name: a, context: null}, {name: b}], preferences: null, more: [1]}'}
  cluster: {proxy-url: "", tls-server-name: "", certificate-authority-data: "", insecure-skip-tls-verify: null, extensions: null, more: {a: 1}}
  user: {token: secret-a, tokenFile: "", client-certificate: "", as: "", as-groups: [], exec: null, auth-provider: null, more: 1}
  signs-in: ann
a value of the wrong type: {cluster: {insecure-skip-tls-verify: "true"}, fails: "wrong value at clusters[0].cluster.insecure"}

# Servers
a slash at the end: {cluster: {server: "https://127.0.0.1:$PORT/"}, signs-in: ann}
a scheme in capitals: {cluster: {server: "HTTPS://localhost:$PORT"}, signs-in: ann}
plain HTTP gets no token: {cluster: {server: "http://127.0.0.1:$FRONT"}, signs-in: front}
no scheme is plain HTTP: {cluster: {server: "localhost:$FRONT"}, signs-in: front}
a path and a query: {cluster: {server: "http://127.0.0.1:$PREFIXED/k8s/c-1/?a=b"}, signs-in: front}
HTTPS to a plain port: {cluster: {server: "https://127.0.0.1:$FRONT"}, fails: is not TLS}
no server: {cluster: {server: "https://"}, fails: "`server` in the kubeconfig"}

# Server certificates
an authority as data, in lines: {cluster: {certificate-authority: null, certificate-authority-data: "<ca.crt>\n"}, signs-in: ann}
a bundle with other things in it:
  cluster: {certificate-authority: bundle}
  files: {bundle: "words\n-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n[other-ca.crt][sec1.key][ca.crt]"}
  signs-in: ann
the machine's authorities: {cluster: {certificate-authority: null}, env: {SSL_CERT_FILE: keys/ca.crt}, signs-in: ann}
none of the machine's authorities: {cluster: {certificate-authority: null}, fails: not from a valid authority}
another authority, though the machine has the right one:
  {cluster: {certificate-authority: other-ca.crt}, env: {SSL_CERT_FILE: keys/ca.crt}, fails: not from a valid authority}
a missing authority: {cluster: {certificate-authority: none}, fails: keys/none}
an authority that is none: {cluster: {certificate-authority: users}, fails: holds no certificate}
tls-server-name: {cluster: {tls-server-name: named.test}, signs-in: ann}
a wrong name: {cluster: {tls-server-name: wrong.test}, fails: not for wrong.test}
an intermediate: {cluster: {tls-server-name: chained.test}, signs-in: ann}
an expired one: {cluster: {tls-server-name: expired.test}, fails: has expired}
of an expired authority: {cluster: {tls-server-name: of-expired-ca.test, certificate-authority: expired-ca.crt}, fails: valid authority}
a chain longer than its root allows: {cluster: {tls-server-name: too-deep.test, certificate-authority: short-ca.crt}, fails: valid authority}
of an issuer for clients: {cluster: {tls-server-name: of-client-ca.test, certificate-authority: client-ca.crt}, fails: valid authority}
of an issuer that may not issue: {cluster: {tls-server-name: of-no-ca.test, certificate-authority: no-ca.crt}, fails: valid authority}
the server's own in place of an authority: {cluster: {certificate-authority: server.crt}, signs-in: ann}
self-signed, as openssl req -x509 makes it: {cluster: {tls-server-name: self.test, certificate-authority: self.crt}, signs-in: ann}
self-signed and unknown: {cluster: {tls-server-name: self.test}, fails: If you trust it}
self-signed and expired: {cluster: {tls-server-name: self-expired.test, certificate-authority: self-expired.crt}, fails: has expired}
self-signed for clients: {cluster: {tls-server-name: self-client.test, certificate-authority: self-client.crt}, fails: is refused}
self-signed for another name: {cluster: {tls-server-name: misnamed.test, certificate-authority: misnamed.crt}, fails: not for misnamed.test}
a lower authority's: {cluster: {tls-server-name: sub-ca.test}, limit: add that very certificate}
a lower authority's, once added: {cluster: {tls-server-name: sub-ca.test, certificate-authority: sub-ca.crt}, signs-in: ann}
a server key of P-521: {cluster: {tls-server-name: p521.test}, limit: P-521}
insecure, with version 1: {cluster: {insecure-skip-tls-verify: true, certificate-authority: null, tls-server-name: v1.test}, signs-in: ann}
insecure, with P-521: {cluster: {insecure-skip-tls-verify: true, certificate-authority: null, tls-server-name: p521.test}, signs-in: ann}
insecure beside an authority: {cluster: {insecure-skip-tls-verify: true}, fails: Remove one}

# Users
a wrong token: {user: {token: secret-x}, fails: Unauthorized}
a token file outranks a token: {user: {token: secret-a, tokenFile: token}, files: {token: " secret-b\r\n"}, signs-in: bob}
a token serves while its file is missing: {user: {token: secret-a, tokenFile: none}, signs-in: ann}
a missing token file: {user: {tokenFile: none}, fails: "`tokenFile`"}
version 1: {user: {client-certificate: v1.crt, client-key: v1.key}, signs-in: v1}
version 1 as data, below its description: {user: {client-certificate-data: <v1-described.crt>, client-key-data: <v1.key>}, signs-in: v1}
RSA in PKCS 8: {user: {client-certificate: rsa.crt, client-key: rsa.key}, signs-in: rsa}
RSA in PKCS 1: {user: {client-certificate: rsa.crt, client-key-data: <pkcs1.key>}, signs-in: rsa}
SEC 1 below its parameters: {user: {client-certificate: sec1.crt, client-key: sec1.key}, signs-in: sec1}
P-384: {user: {client-certificate: p384.crt, client-key: p384.key}, signs-in: p384}
Ed25519: {user: {client-certificate: ed25519.crt, client-key: ed25519.key}, signs-in: ed25519}
a chain and its key in one file:
  {user: {client-certificate: both, client-key: both}, files: {both: "[of-middle.key][of-middle.crt]"}, signs-in: of-middle}
a client key of P-521: {user: {client-certificate: p521.crt, client-key: p521.key}, limit: cannot use this client key}
another's key: {user: {client-certificate: v1.crt, client-key: sec1.key}, fails: does not belong}
a key with a passphrase: {user: {client-certificate: rsa.crt, client-key: locked.key}, fails: passphrase}
groups without a user: {user: {token: secret-a, as-groups: [a]}, fails: "`as` in the kubeconfig"}
a removed auth-provider: {user: {auth-provider: {name: azure}}, fails: no longer has the auth-provider}

# Proxies
loopback never takes one: {env: {HTTPS_PROXY: $PROXY, NO_PROXY: "<local>, 169.254/16, a b,"}, signs-in: ann}
NO_PROXY of Windows:
  cluster: &far {server: "https://LOCALHOST:$PORT"}
  env: {HTTPS_PROXY: "http://$PROXY", NO_PROXY: "<local>, 169.254/16,10.*, localhost a.test,,"}
  signs-in: ann
  proxied: LOCALHOST
NO_PROXY of Windows that has the host: {cluster: *far, env: {HTTPS_PROXY: $PROXY, NO_PROXY: "<local>, 169.254/16, LocalHost "}, signs-in: ann}
NO_PROXY with the port: {cluster: *far, env: {HTTPS_PROXY: $PROXY, NO_PROXY: "localhost:$PORT"}, signs-in: ann}
NO_PROXY with another port or a dot: {cluster: *far, env: {HTTPS_PROXY: $PROXY, NO_PROXY: "localhost:1,.localhost,host"}, signs-in: ann, proxied: LOCALHOST}
a star among others: {cluster: *far, env: {HTTPS_PROXY: $PROXY, NO_PROXY: "", no_proxy: "a.test, *"}, signs-in: ann}
capitals outrank: {cluster: *far, env: {HTTPS_PROXY: "", https_proxy: $PROXY, NO_PROXY: a.test, no_proxy: "*"}, signs-in: ann, proxied: LOCALHOST}
a range: {cluster: {server: "https://0.0.0.0:$PORT"}, env: {HTTPS_PROXY: $PROXY, NO_PROXY: 0.0.0.0/8}, signs-in: ann}
a short range: {cluster: {server: "https://0.0.0.0:$PORT"}, env: {HTTPS_PROXY: $PROXY, NO_PROXY: 0.0/16}, signs-in: ann, proxied: 0.0.0.0}
other variables do not count: {cluster: *far, env: {HTTP_PROXY: $PROXY, ALL_PROXY: $PROXY}, signs-in: ann}
nor does HTTPS_PROXY for plain HTTP: {cluster: {server: "http://LOCALHOST:$FRONT"}, env: {HTTPS_PROXY: $PROXY}, signs-in: front}
a value that is no address: {cluster: *far, env: {HTTPS_PROXY: "a b:1"}, signs-in: ann}
a login and no scheme: {cluster: *far, env: {HTTPS_PROXY: $LOGIN@$GUARDED}, signs-in: ann, proxied: LOCALHOST}
a wrong login: {cluster: *far, env: {HTTPS_PROXY: "http://me:secret@$GUARDED"}, fails: "which HTTPS_PROXY names, gave no connection"}
an HTTPS proxy: {cluster: *far, env: {HTTPS_PROXY: "https://$LOGIN@$GUARDED/"}, signs-in: ann, proxied: LOCALHOST}
an HTTPS proxy of another authority:
  {cluster: {proxy-url: "https://$PROXY", tls-server-name: self.test, certificate-authority: self.crt}, fails: which proxy-url names}
SOCKS: {cluster: *far, env: {HTTPS_PROXY: "socks5://$PROXY"}, signs-in: ann, proxied: LOCALHOST}
SOCKS with a login: {cluster: *far, env: {HTTPS_PROXY: "socks5h://$LOGIN@$GUARDED"}, signs-in: ann, proxied: LOCALHOST}
SOCKS with a needless login: {cluster: *far, env: {HTTPS_PROXY: "socks5://$LOGIN@$PROXY"}, signs-in: ann, proxied: LOCALHOST}
SOCKS with a wrong login: {cluster: *far, env: {HTTPS_PROXY: "socks5://me:secret@$GUARDED"}, fails: gave no connection}
proxy-url outranks the variables, even for loopback:
  cluster: {proxy-url: "http://$LOGIN@$GUARDED", tls-server-name: named.test}
  user: {client-certificate: v1.crt, client-key: v1.key}
  env: {HTTPS_PROXY: "http://a b", NO_PROXY: "*"}
  signs-in: v1
  proxied: 127.0.0.1

# Plugins. `login` prints the file `answer`, and `runs` is how often k8s-practice may start it.
a token: {exec: {}, status: {token: secret-b}, signs-in: bob}
a token that is about to expire: {exec: {}, status: {token: secret-b, expirationTimestamp: $SOON}, signs-in: bob}
a token that seems expired: {exec: {}, status: {token: secret-b, expirationTimestamp: "2001-01-01T00:00:00+09:00"}, signs-in: bob}
a certificate: {exec: {}, status: {clientCertificateData: "[v1.crt]", clientKeyData: "[v1.key]"}, signs-in: v1}
a token beside a certificate that is not taken:
  {exec: {}, status: {token: secret-b, clientCertificateData: "[self.crt]", clientKeyData: "[self.key]"}, signs-in: bob}
a relative command, arguments and variables:
  exec: {command: ../bin/login, args: [a b, null], env: [{name: MORE, value: c}, {name: PATH, value: /none}], interactiveMode: IfAvailable}
  status: {token: secret-b}
  signs-in: bob
PATH is ours: {exec: {env: [{name: PATH, value: /none}]}, status: {token: secret-b}, signs-in: bob}
what it is told of the cluster, behind a proxy:
  cluster: {proxy-url: "http://$PROXY", tls-server-name: named.test, extensions: [{name: client.authentication.k8s.io/exec, extension: {a: [1]}}]}
  exec: {provideClusterInfo: true}
  status: {token: secret-b}
  signs-in: bob
  proxied: 127.0.0.1
v1beta1, answering in YAML:
  exec: {apiVersion: client.authentication.k8s.io/v1beta1, interactiveMode: null, provideClusterInfo: true}
  files: {answer: "kind: ExecCredential\napiVersion: client.authentication.k8s.io/v1beta1\nstatus:\n  token: secret-b\n"}
  signs-in: bob
a token outranks it: {user: {token: secret-a}, exec: {}, signs-in: ann, runs: 0}
so does a certificate: {user: {client-certificate: v1.crt, client-key: v1.key}, exec: {}, signs-in: v1, runs: 0}
a refused token is asked for once more: {exec: {}, status: {token: secret-x}, fails: Unauthorized, runs: 2}
half a certificate: {exec: {}, status: {clientKeyData: "[v1.key]"}, fails: no credential that can be read}
another version: {exec: {apiVersion: client.authentication.k8s.io/v1beta1}, status: {token: secret-b}, fails: does not answer in}
a version that is gone: {exec: {apiVersion: client.authentication.k8s.io/v1alpha1}, fails: is not known, runs: 0}
one that fails: {exec: {}, fails: login failed (sign in first)}
one that is missing: {exec: {command: none, installHint: "Ask the desk\nfor it."}, fails: "none is not installed. The kubeconfig says: Ask the desk for it.", runs: 0}
one that needs a terminal: {exec: {interactiveMode: Always}, fails: needs a terminal, runs: 0}
