#!/bin/bash
# Runs the examples on pages of the manual, and checks or rewrites the output that they show.
# Usage: transcripts.sh check|write PAGE...    It runs the pgcontend that is first on the PATH.
#
# Each page runs in an empty folder of its own, from top to bottom.
#
#   ```yaml file=NAME     The block is saved as that file. Any language will do.
#   ```console            Each line that begins with "$ " is a command, and its output follows.
#                         A command goes on after a backslash. It must succeed, unless it ends in
#                         "# fails": then it must fail, and its messages are shown too.
#   ...                   As a paragraph of the output, it hides one paragraph, or at the end all
#                         the rest. The paragraphs before it are shown whole, however they grow.
#   <!-- shows: REGEX --> Some line that the last block shows must match. It guards a claim in the
#                         prose, which rewriting the output would otherwise leave untrue.
set -euo pipefail

if [ $# -lt 2 ] || [[ $1 != @(check|write) ]]; then
    echo "usage: transcripts.sh check|write PAGE..." >&2
    exit 2
fi
mode=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# complain LINE MESSAGE
complain() {
    echo "$page:$1: $2" >&2
    status=1
}

# Prints the real output, without the paragraphs that the page hides.
abridge() {
    awk -v RS= 'FILENAME == ARGV[1] { hidden[last = FNR] = ($0 == "..."); next }
        { printf "%s%s\n", (FNR > 1 ? "\n" : ""), (hidden[FNR] ? "..." : $0) }
        FNR == last && hidden[last] { exit }' "$work/old" "$work/output"
}

# Runs the command that has been read, if there is one, and prints its output.
run_pending() {
    [ -n "$command" ] || return 0
    local failed=no should_fail=no
    (cd "$folder" && bash -c "$command") < /dev/null > "$work/output" 2> "$work/messages" || failed=yes
    if [[ $command == *'# fails' ]]; then
        should_fail=yes
        cat "$work/messages" >> "$work/output"
    fi
    [ $failed = $should_fail ] ||
        complain "$command_line" "the command's exit status is wrong: $command"$'\n'"$(cat "$work/messages")"
    abridge | tee -a "$work/shown"
    command=
}

# Copies a page from standard input, with the output that its commands give now.
transcribe() {
    local line number=0 block=prose file command='' command_line
    while IFS= read -r line; do
        number=$((number + 1))
        case $block:$line in
        'prose:```console') block=console && : > "$work/shown" ;;
        'prose:```'*' file='*) block=file file=$folder/${line##* file=} && : > "$file" ;;
        'prose:```'*) block=other ;;
        'prose:<!-- shows: '*' -->')
            local claim=${line#'<!-- shows: '}
            grep -Eq -- "${claim% -->}" "$work/shown" ||
                complain $number "the output no longer shows '${claim% -->}'; mend the example or the prose"
            ;;
        *':```') run_pending; block=prose ;;
        file:*) printf '%s\n' "$line" >> "$file" ;;
        'console:$ '*) run_pending; command=${line#'$ '} command_line=$number; : > "$work/old" ;;
        console:*)
            if [[ $command == *\\ ]]; then
                command+=$'\n'$line
            else
                printf '%s\n' "$line" >> "$work/old"
                continue
            fi
            ;;
        esac
        printf '%s\n' "$line"
    done
    [ $block = prose ] || complain $number "a block is not closed"
}

result=0
for page in "${@:2}"; do
    status=0
    folder=$(mktemp -d "$work/page.XXXXXX")
    : > "$work/shown"
    transcribe < "$page" > "$work/page"
    if [ "$mode" = check ]; then
        diff -u "$page" "$work/page" || complain 1 "its output is out of date; \`make docs\` rewrites it"
    elif [ $status = 0 ]; then
        cp "$work/page" "$page"
    fi
    result=$((result | status))
done
exit $result
