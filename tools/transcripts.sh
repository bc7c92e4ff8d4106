#!/bin/bash
# Runs the examples on pages of the manual. It runs the pgcontend that is first on the PATH.
# Usage: transcripts.sh write|check|claims PAGE...
#
#   write    replaces the output on the page with what the commands print now
#   check    fails unless the two are the same
#   claims   fails only if a command or a claim does, so the figures may have changed
#
# The pages run in parallel, each in an empty folder of its own, from top to bottom.
#
#   ```yaml file=NAME     The block is saved as that file. Any language will do.
#   ```console            Each line that begins with "$ " is a command, and its output follows.
#                         A command goes on after a backslash. It must succeed, unless it ends in
#                         "# fails": then it must fail, and its messages are shown too.
#   ```console keep=2,3   Only these paragraphs of each command's output are shown.
#   ```console slow       `claims` does not run the block, so no quick block may need its files.
#   <!-- copies: NAME --> The file or folder of that name is copied from beside the page.
#   <!-- shows: REGEX --> Some line that the last block shows must match. It guards a claim in the
#                         prose, which rewriting the output would otherwise leave untrue.
set -euo pipefail

if [ $# -lt 2 ] || [[ $1 != @(write|check|claims) ]]; then
    echo "usage: transcripts.sh write|check|claims PAGE..." >&2
    exit 2
fi
mode=$1
if [ $# -gt 2 ]; then
    printf '%s\0' "${@:2}" | xargs -0 -n 1 -P "$(nproc)" bash "$0" "$mode"
    exit
fi

page=$2
status=0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/folder"
: > "$work/shown"

# complain LINE MESSAGE
complain() {
    echo "$page:$1: $2" >&2
    status=1
}

kept_paragraphs() {
    awk -v RS= -v keep=",$keep," 'keep == ",," || index(keep, "," NR ",") {
        printf "%s%s\n", (shown++ ? "\n" : ""), $0 }' "$work/output"
}

run_command() {
    local failed=no should_fail=no
    (cd "$work/folder" && bash -c "$command") < /dev/null > "$work/output" 2> "$work/messages" || failed=yes
    if [[ $command == *'# fails' ]]; then
        should_fail=yes
        cat "$work/messages" >> "$work/output"
    fi
    [ $failed = $should_fail ] ||
        complain "$command_line" "the command's exit status is wrong: $command"$'\n'"$(cat "$work/messages")"
    kept_paragraphs
}

# Prints the output of the command that has been read, if there is one.
finish_command() {
    [ -n "$command" ] || return 0
    [[ $mode = claims && $options == *' slow'* ]] || run_command > "$work/text"
    tee -a "$work/shown" < "$work/text"
    command=
}

# Copies a page from standard input, with the output that its commands give now.
transcribe() {
    local line number=0 block=prose file command='' command_line options keep
    while IFS= read -r line; do
        number=$((number + 1))
        case $block:$line in
        'prose:```console'*)
            block=console options=${line#'```console'} keep=
            [[ $options =~ ^( slow)?( keep=([0-9,]+))?$ ]] || complain $number "a block takes 'slow' and then 'keep=N,N'"
            keep=${BASH_REMATCH[3]-}
            : > "$work/shown"
            ;;
        'prose:```'*' file='*) block=file file=$work/folder/${line##* file=} && : > "$file" ;;
        'prose:```'*) block=other ;;
        'prose:<!-- copies: '*' -->') file=${line#'<!-- copies: '} && cp -R "$(dirname "$page")/${file% -->}" "$work/folder" ;;
        'prose:<!-- shows: '*' -->')
            local claim=${line#'<!-- shows: '}
            grep -Eq -- "${claim% -->}" "$work/shown" ||
                complain $number "the output no longer shows '${claim% -->}'; mend the example or the prose"
            ;;
        *':```') finish_command; block=prose ;;
        file:*) printf '%s\n' "$line" >> "$file" ;;
        'console:$ '*) finish_command; command=${line#'$ '} command_line=$number; : > "$work/text" ;;
        console:*)
            if [[ $command == *\\ ]]; then
                command+=$'\n'$line
            else
                printf '%s\n' "$line" >> "$work/text"
                continue
            fi
            ;;
        esac
        printf '%s\n' "$line"
    done
    [ $block = prose ] || complain $number "a block is not closed"
}

transcribe < "$page" > "$work/page"
case $mode in
check) diff -u "$page" "$work/page" || complain 1 "its output is out of date; \`make docs\` rewrites it" ;;
write) [ $status != 0 ] || cp "$work/page" "$page" ;;
esac
exit $status
