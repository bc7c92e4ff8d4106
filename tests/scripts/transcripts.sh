#!/bin/bash
# The tool that keeps the manual true must notice each way in which a page can be wrong.
set -euo pipefail

tool=$PWD/tools/transcripts.sh
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

cat > true.md << 'END'
```text file=in.txt
one

two

three

four
```
```console keep=2,4
$ cat \
    in.txt
two

four
```
<!-- shows: ^two -->
```console
$ echo oops >&2; false  # fails
oops
```
```console slow
$ echo late
late
```
<!-- shows: ^late -->
END
bash "$tool" check true.md

# refused MODE SED_SCRIPT MESSAGE: the page, once edited so, is refused and left as it is, also beside a true one.
refused() {
    sed "$2" true.md | tee before.md > page.md
    if bash "$tool" "$1" page.md true.md > log 2>&1; then
        echo "not noticed: $2"
        exit 1
    fi
    grep -q "$3" log
    cmp before.md page.md
}
for mode in write claims; do
    refused $mode 's/  # fails//' 'exit status'
    refused $mode 's/false/true/' 'exit status'
    refused $mode 's/\^two/^three/' 'no longer shows'
    refused $mode 's/keep=2,4/keep=1,4/' 'no longer shows'
    refused $mode 's/ slow/ slwo/' 'a block takes'
done
refused check 's/echo late/echo early/' 'no longer shows'
refused claims 's/^late/early/' 'no longer shows'
refused check 's/^oops/stale/' 'out of date'

# `claims` lets a figure change, and runs no slow block.
sed 's/echo late/false/' page.md > quick.md
bash "$tool" claims quick.md

bash "$tool" write page.md
cmp true.md page.md
