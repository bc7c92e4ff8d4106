# Bash completion for pgcontend. It asks the program, so it cannot fall behind.
_pgcontend() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
    case $COMP_CWORD:${COMP_WORDS[COMP_CWORD - 1]}:$word in
    1:*) choices="$(pgcontend --help | sed -n 's/^  \([a-z]*\)   *.*/\1/p') --help --version" ;;
    *:--format:*) choices="table csv json markdown mail" ;;
    *:--by:*) choices=group ;;
    *:--find:*) choices="best worst break-even smallest-machine" ;;
    *:--set:* | *:--vary:*) choices=$(pgcontend list settings --format csv | sed '1d; s/,.*//') ;;
    *:--db:* | *:--out:* | *:-o:* | *:--output:* | *:--log:* | *:--machine:*) ;;
    *:*:-*) choices=$(pgcontend "$command" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p') ;;
    2:import:*) choices="server pgbench machine statements profile settings" ;;
    2:list:*) choices="designs machines workloads scenarios settings" ;;
    *:show:*) choices=$(pgcontend list --format csv | sed 1d | cut -d, -f2) ;;
    *) [ "$command" = import ] || choices=$(pgcontend list scenarios --format csv | sed 1d | cut -d, -f2) ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _pgcontend pgcontend
