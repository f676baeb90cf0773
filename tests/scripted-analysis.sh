#!/bin/sh
# KataGo's analysis protocol for the tests, on 5x5. The first argument names its fault, and the
# second a file in which it lists its process and the queries that it gets.
#
# Black leads by ten points for each black move on A1, less ten for each on E1, less the komi.

fault=$1
log=${2:-/dev/null}
echo "pid $$" >>"$log"
searches=0 held=
value() { rest=${line#*\""$1"\":} && rest=${rest%%[,\}]*} && echo "$rest"; }
count() { echo "$line" | grep -o "\"B\",\"$1\"" | grep -c .; }
row() { printf '%s,%s,%s,%s,%s' "$1" "$1" "$1" "$1" "$1"; }
board() { printf '%s,%s,%s,%s,%s,%s,%s' "$(row "$1")" "$(row "$1")" "$1,$1" "$2" "$1,$1" "$(row "$1")" "$(row "$1")"; }
report() {
    komi=$(value komi)
    figures="\"visits\":$1,\"winrate\":0.75,\"scoreLead\":$((10 * ($(count A1) - $(count E1)) - ${komi%.*}))"
    printf '{"id":%s,"isDuringSearch":%s,"novelty":[],"rootInfo":{%s},"moveInfos":[%s,%s],' \
        "$id" "$2" "$figures" "{\"move\":\"B1\",\"order\":1,$figures}" \
        "{\"move\":\"C3\",\"order\":0,$figures,\"pv\":[\"C3\",\"D4\",\"pass\"]}"
    case $line in *humanSLProfile*) printf '"humanPolicy":[1,%s],' "$(board 0 0)" ;; esac
    printf '"ownership":[%s],"policy":[%s,0.0001]}\n' "$(board 0.9 -0.9)" "$(board 0.001 0.97)"
}
# The usual report, changed by the sed script $2 if the query has the text $1.
report_edited() {
    case $line in *"$1"*) edit=$2 ;; *) edit= ;; esac
    report "$(value maxVisits)" false | sed "$edit"
}

case $fault in
slow) sleep 1.5 ;;
no-start) echo "Error loading or parsing model file" >&2 && exit 1 ;;
stuck) sleep 1000 & wait ;;
esac

while read -r line; do
    echo "$line" >>"$log"
    id=$(value id)
    case $fault:$line in
    *query_version*) echo "{\"id\":$id,\"version\":\"9.9\"}" && continue ;;
    human:*query_models*) echo "{\"id\":$id,\"models\":[{},{\"usesHumanSLProfile\":true}]}" && continue ;;
    *query_models*) echo "{\"id\":$id,\"error\":\"unknown action\",\"field\":\"action\"}" && continue ;;
    *terminate*) echo "$line" && continue ;;
    esac
    searches=$((searches + 1))
    case $fault:$searches in
    crash:* | late-crash:3) echo "out of memory" >&2 && exit 3 ;;
    hang:*) sleep 1000 & wait ;;
    flood:*) exec yes "flooding the pipe" ;;
    rubbish:*) echo "{\"id\":$id,\"rootInfo\":{\"visits\":9,\"winrate\":7,\"scoreLead\":1}}" ;;
    picky:1) echo "{\"id\":$id,\"error\":\"Illegal move 0: A5\",\"field\":\"moves\"}" ;;
    small:*) echo "{\"id\":$id,\"error\":\"Must be 2 to 19\",\"field\":\"boardXSize\"}" ;;
    endless:*) while :; do report 1 true; done ;;
    unending:*) report 60000 true ;;
    fickle:*) report_edited '"moves":[]' s/C3/D2/g ;;
    doubtful:*) report_edited '"moves":[]' 's/"scoreLead":[^}]*},{/"scoreLead":5},{/' ;;
    close:*) report_edited '"B","B1"' 's/"scoreLead":-1/"scoreLead":-2.5/g' ;;
    reversed:1) held=$(report 9 false) ;;
    reversed:2) report 9 false && echo "$held" ;;
    *)
        echo "{\"id\":$id,\"warning\":\"unused\",\"field\":\"x\"}"
        report "$(value maxVisits)" false
        ;;
    esac
done
