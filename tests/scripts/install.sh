#!/bin/bash
# Installs from the tarball, removes the source, and runs a scenario elsewhere.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
unset MAKEFLAGS

make -s dist BUILD="$folder/dist"
mkdir "$folder/source"
tar -xf "$folder"/dist/pgcontend-*.tar.gz -C "$folder/source" --strip-components 1
make -s -C "$folder/source" CFLAGS=-O0 PREFIX=/opt/p DESTDIR="$folder" install
rm -rf "$folder/source"

prefix=$folder/opt/p
(cd "$folder" && "$prefix/bin/pgcontend" run 2020-freund-idle --set ensemble=0 --set max_events=100000)
test -s "$folder/pgcontend-plots/2020-freund-idle.png"
test -s "$prefix/share/man/man1/pgcontend.1"
PATH=$prefix/bin:$PATH bash -c '. "$0"; COMP_WORDS=(pgcontend run --sh); COMP_CWORD=2; _pgcontend; [ "${COMPREPLY[*]}" = --shard ]' \
    "$prefix/share/bash-completion/completions/pgcontend"
