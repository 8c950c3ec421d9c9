#!/bin/sh
# Makes the keys and certificates of these tests in the current folder, as administrators do. $1 is openssl.
set -eu
tool=$1
openssl() { "$tool" "$@"; }
printf '[req]\ndistinguished_name=name\n[name]\n' >openssl.cnf
export OPENSSL_CONF=openssl.cnf

key() { openssl genpkey -algorithm EC -pkeyopt "ec_paramgen_curve:${2:-P-256}" -out "$1.key"; }

# NAME ISSUER DAYS EXTENSION...
certificate() {
  name=$1 issuer=$2 days=$3
  shift 3
  [ -e "$name.key" ] || key "$name"
  printf '%s\n' "$@" >extensions
  if [ "$issuer" = "$name" ]; then set -- -signkey "$name.key"; else set -- -CA "$issuer.crt" -CAkey "$issuer.key" -CAcreateserial; fi
  openssl req -new -key "$name.key" -subj "/CN=$name" -out request
  openssl x509 -req -in request -days "$days" -extfile extensions -out "$name.crt" "$@"
}

authority=basicConstraints=critical,CA:TRUE
certificate ca ca 2 $authority
certificate other-ca other-ca 2 $authority
certificate expired-ca expired-ca 0 $authority
certificate no-ca no-ca 2 basicConstraints=CA:FALSE
certificate middle ca 2 $authority
certificate server ca 2 subjectAltName=DNS:localhost,IP:127.0.0.1,IP:0.0.0.0

# The API server shows each of these to a client that asks for NAME.test.
served() { certificate "$1" "$2" "$3" "subjectAltName=DNS:$1.test" "${4:-}" "${5:-}"; }
served named ca 2
served expired ca 0
served chained middle 2
openssl x509 -in middle.crt >>chained.crt
certificate short-ca short-ca 2 $authority,pathlen:0
certificate short-middle short-ca 2 $authority
served too-deep short-middle 2
openssl x509 -in short-middle.crt >>too-deep.crt
certificate client-ca client-ca 2 $authority extendedKeyUsage=clientAuth
served of-client-ca client-ca 2
served of-expired-ca expired-ca 2
served of-no-ca no-ca 2
served self self 2 $authority
served self-expired self-expired 0 $authority
served self-client self-client 2 $authority extendedKeyUsage=clientAuth
served sub-ca ca 2 $authority
key p521 P-521
served p521 ca 2
certificate misnamed misnamed 2 $authority subjectAltName=DNS:else.test

openssl genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:2048 -out rsa.key
openssl rsa -in rsa.key -traditional -out pkcs1.key || openssl rsa -in rsa.key -out pkcs1.key
openssl genpkey -algorithm ED25519 -out ed25519.key
openssl ecparam -name prime256v1 -genkey -out sec1.key
key p384 P-384
for name in rsa sec1 p384 ed25519; do certificate $name ca 2 extendedKeyUsage=clientAuth; done
certificate of-middle middle 2 extendedKeyUsage=clientAuth
openssl x509 -in middle.crt >>of-middle.crt
openssl pkey -in rsa.key -aes128 -passout pass:words -out locked.key

# From 3.2 on, openssl has to be asked for version 1.
key v1
openssl req -new -x509v1 -key v1.key -subj /CN=v1 -CA ca.crt -CAkey ca.key -out v1.crt || {
  openssl req -new -key v1.key -subj /CN=v1 -out request
  openssl x509 -req -in request -CA ca.crt -CAkey ca.key -out v1.crt
}
openssl x509 -in v1.crt -text -out v1-described.crt
