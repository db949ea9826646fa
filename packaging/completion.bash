# shellcheck shell=bash
# Bash completion for rect. It reads the tools' own help, so it is never out of date.

# _rect_value OPTIONS NAME prints the placeholder of an option's value, or nothing for a flag.
_rect_value() {
    awk -v typed="$2" '
        { short = ""; if ($1 ~ /,$/) { short = substr($1, 1, 2); $0 = substr($0, 5) } }
        $1 == typed || short == typed { print $2 }' <<<"$1"
}

# _rect_arguments USAGE prints what the command's arguments could be, going by their names.
_rect_arguments() {
    case $1 in
    *' profile '*) "$rect" "${database[@]}" analyze standings --format csv --columns player | sed 1d ;;
    *PLAYER*) "$rect" record players --format csv | sed '1d; s/,.*//' | uniq ;;
    *MATCH*) echo last ;;
    esac
}

# _rect_candidates CURRENT prints the candidates for the word being typed, one a line.
_rect_candidates() {
    local rect=${COMP_WORDS[0]} words=() database=() word previous=''
    # Bash makes three words of --format=csv. --db may stand anywhere, so it is set aside.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $previous == --db ]]; then
            database=(--db "$word")
        elif [[ $word != --db ]]; then
            words+=("$word")
        fi
        previous=$word
    done
    if [[ $previous == --db ]]; then
        return
    elif ((${#words[@]} < 2)); then
        "$rect" "${words[@]}" --help | sed -n '/^\(Tools\|Commands\):/,/^$/s/^  \([a-z-]\+\) .*/\1/p'
        return
    fi
    local help options value
    help=$("$rect" "${words[@]:0:2}" --help)
    options=$(sed -n 's/^  \(-., \)\?\(--[a-z-]*\( [^ ]\+\)\?\).*/\1\2/p' <<<"$help")
    value=$(_rect_value "$options" "$previous")
    if [[ $value == *'|'* ]]; then
        tr '|' '\n' <<<"$value"
    elif [[ -n $value ]]; then
        return
    elif [[ $1 == -* ]]; then
        grep -o -- '--[a-z-]*' <<<"$options"
    else
        _rect_arguments "${help%%$'\n'*}"
    fi
}

_rect() {
    local candidate current=${2#=}
    COMPREPLY=()
    while read -r candidate; do
        if [[ $candidate == "$current"* ]]; then COMPREPLY+=("$(printf %q "$candidate")"); fi
    done < <(_rect_candidates "$current" 2>/dev/null)
}

# With no candidate, bash offers file names.
complete -o default -F _rect rect
