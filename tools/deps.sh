#!/bin/sh
# Installs the Debian packages that are missing. The arguments are make's goals, which may need more.
set -eu

packages="gcc libc6-dev make libgsl-dev libsqlite3-dev libyaml-dev libcsv-dev libhwloc-dev"
packages="$packages libpq-dev libpg-query-dev libprotobuf-c-dev gnuplot-nox fonts-dejavu-core"
for goal; do
    case $goal in
    test | test-all) packages="$packages libcriterion-dev sqlite3 git postgresql" ;;
    lint) packages="$packages libcriterion-dev clang-format clang-tidy" ;;
    live | live-connections | live-server) packages="$packages postgresql pgbouncer sqlite3" ;;
    sweep) packages="$packages sqlite3" ;;
    bench) packages="$packages g++ libns3-dev time" ;;
    fuzz) packages="$packages clang libclang-rt-dev" ;;
    esac
done

if ! command -v apt-get >/dev/null 2>&1; then
    echo "This is not Debian or Ubuntu. Install what your system calls these packages:"
    echo "  $packages"
    exit 0
fi

missing=
for package in $packages; do
    # Any of Debian's builds of gnuplot will do, and they exclude each other.
    [ "$package" = gnuplot-nox ] && command -v gnuplot >/dev/null 2>&1 && continue
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing${sudo:+ through sudo}:$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
