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
```console
$ cat \
    in.txt
...

two

...
$ echo oops >&2; false  # fails
oops
```
<!-- shows: ^two -->
END
bash "$tool" check true.md

# refused MODE SED_SCRIPT MESSAGE: the page, once edited so, is refused and left as it is.
refused() {
    sed "$2" true.md | tee before.md > page.md
    if bash "$tool" "$1" page.md > log 2>&1; then
        echo "not noticed: $2"
        exit 1
    fi
    grep -q "$3" log
    cmp before.md page.md
}
refused write 's/  # fails//' 'exit status'
refused write 's/false/true/' 'exit status'
refused write 's/\^two/^three/' 'no longer shows'
refused check 's/^oops/stale/' 'out of date'

bash "$tool" write page.md
cmp true.md page.md
