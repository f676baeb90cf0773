#!/bin/sh
# A GTP engine for the tests. Its first argument names its fault, and the second a file in which
# it lists its process and the commands that it gets.
#
# In analysis Black leads by ten points for each black move on A1, less the komi.

fault=$1
log=${2:-/dev/null}
echo "pid $$" >>"$log"
komi=0 corner=0 replies=0 analyses=0 analyzing=
answer() { printf '= %s\n\n' "$1"; }
refuse() { printf '? %s\n\n' "$1"; }
report() {
    lead=$((10 * corner - komi)) rate=75
    [ "$komi" -gt 10 ] && rate=10
    if [ "$fault" = white-side ] || { [ "$1" = W ] && [ "$fault" != black-side ]; }; then
        lead=$((-lead)) rate=$((100 - rate))
    fi
    rate=0.$rate
    echo "info order 1 move B1 visits 1 winrate $rate scoreLead $lead pv B1" \
        "info move C3 novelty x visits 60000 winrate $rate scoreLead $lead order 0 pv C3 D4 pass"
}

case $fault in
slow) for _ in 1 2 3 4 5 6; do echo loading >&2 && sleep 0.3; done ;;
no-start) echo "model not found" >&2 && exit 1 ;;
banner) echo "==== Scripted 1.0 ====" ;;
esac

while read -r command first second; do
    echo "$command $first $second" >>"$log"
    [ -n "$analyzing" ] && echo
    analyzing=
    [ "$command" = kata-analyze ] && analyses=$((analyses + 1))
    # Four analyses find out whose side it reports from, so two positions are done by then.
    [ "$fault" = late-crash ] && [ $analyses = 7 ] && echo "out of memory" >&2 && exit 3
    case $fault:$command in
    crash:genmove | crash:kata-analyze) echo "out of memory" >&2 && exit 3 ;;
    hang:genmove | hang:kata-analyze) sleep 1000 & echo "pid $!" >>"$log" && wait ;;
    flood:genmove | flood:kata-analyze) echo "=" && exec yes "flooding the pipe" ;;
    noisy:genmove) yes noise | head -c 3000000 >&2 && answer C3 ;;
    rubbish:genmove) answer "Z99 perhaps" ;;
    rubbish:kata-analyze) printf '=\ninfo move Z99 visits NaN \377\n\n' ;;
    cheat:genmove) answer A1 ;;
    resign:genmove) answer resign ;;
    small:boardsize | *:rectangular_boardsize) refuse "unacceptable size" ;;
    slow-size:boardsize) sleep 1.5 && answer ;;
    endless:kata-analyze) echo "=" && while :; do report "$first" && sleep 0.01; done ;;
    gnu-go:name) echo "flags $*" >>"$log" && answer "GNU Go" ;;
    picky:play) refuse "illegal move" ;;
    *:name) answer Scripted ;;
    *:version) answer 1.0 ;;
    *:list_commands) printf '= kata-analyze\r\nlevel\r\n\r\n' ;;
    *:clear_board) corner=0 && answer ;;
    *:komi) komi=${first%.*} && answer ;;
    *:play) [ "$first $second" = "B A1" ] && corner=$((corner + 1)); answer ;;
    *:genmove) replies=$((replies + 1)) && if [ $replies = 1 ]; then answer c3; else answer PASS; fi ;;
    *:final_status_list) printf '= C3\nA1\n\n' ;;
    *:kata-analyze) echo "=" && report "$first" && analyzing=yes ;;
    *) answer ;;
    esac
done
