#!/bin/bash
# Installs from the tarball and from a clone, removes the source, and runs a scenario elsewhere.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
unset MAKEFLAGS

try() {
    make -s -j"$(nproc)" -C "$folder/source" CFLAGS=-O0 PREFIX=/opt/p DESTDIR="$folder/$1" install
    rm -rf "$folder/source"
    local prefix=$folder/$1/opt/p
    (cd "$folder/$1" && "$prefix/bin/pgcontend" run 2020-freund-idle --set ensemble=0)
    test -s "$folder/$1/pgcontend-plots/2020-freund-idle.png"
    test -s "$prefix/share/man/man1/pgcontend.1"
    PATH=$prefix/bin:$PATH bash -c '. "$0"; COMP_WORDS=(pgcontend run --sh); COMP_CWORD=2; _pgcontend; [ "${COMPREPLY[*]}" = --shard ]' \
        "$prefix/share/bash-completion/completions/pgcontend"
}

make -s dist BUILD="$folder/dist"
mkdir "$folder/source"
tar -xf "$folder"/dist/pgcontend-*.tar.gz -C "$folder/source" --strip-components 1
try from-tarball

if [ -e .git ]; then
    git clone -q "file://$PWD" "$folder/source"
    try from-clone
fi
