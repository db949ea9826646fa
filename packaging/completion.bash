# shellcheck shell=bash
# Bash completion for rect. It reads the tools' own help, so it is never out of date.

# Prints the candidates for the word being typed, one a line.
_rect_candidates() {
    local current=$1 previous=$2
    local rect=${COMP_WORDS[0]} tool=${COMP_WORDS[1]} command=${COMP_WORDS[2]-}
    if ((COMP_CWORD <= 2)); then
        "$rect" "${COMP_WORDS[@]:1:COMP_CWORD-1}" --help |
            sed -n '/^\(Tools\|Commands\):/,/^$/s/^  \([a-z]*\) .*/\1/p'
        return
    fi
    local options value
    options=$("$rect" "$tool" "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\( [^ ]\+\)\?\).*/\1\2/p')
    value=$(awk -v typed="$previous" '
        { short = ""; if ($1 ~ /,$/) { short = substr($1, 1, 2); $0 = substr($0, 5) } }
        $1 == typed || short == typed { print $2 }' <<<"$options")
    if [[ $value == *'|'* ]]; then
        tr '|' '\n' <<<"$value"
    elif [[ -n $value ]]; then
        return
    elif [[ $current == -* ]]; then
        grep -o -- '--[a-z-]*' <<<"$options"
    elif [[ $command == match || $command == tournament ]]; then
        "$rect" record players --format csv | sed '1d; s/,.*//' | uniq
    elif [[ $command != import && $command != merge ]]; then
        echo last
    fi
}

_rect() {
    local candidate
    COMPREPLY=()
    while read -r candidate; do
        if [[ $candidate == "$2"* ]]; then COMPREPLY+=("$candidate"); fi
    done < <(_rect_candidates "$2" "$3" 2>/dev/null)
}

# With no candidate, bash offers file names.
complete -o default -F _rect rect
