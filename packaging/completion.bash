# shellcheck shell=bash
# Bash completion for reticle and reticle-cli. The options and filters come from the programs themselves.

_reticle_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_reticle_filter() {
    if [[ $cur != *:* ]]; then
        _reticle_offer "$("$cli" filters | cut -d ' ' -f 1)"
        return
    fi
    local before=${cur%"${cur##*[:,]}"}
    _reticle_offer "$("$cli" filters "${cur%%:*}" 2>/dev/null | sed -n 's/^  \([a-z_0-9]*=\).*/\1/p' |
        while read -r key; do echo "$before$key"; done)"
    # The shell replaces only what follows the last colon or equals sign.
    COMPREPLY=("${COMPREPLY[@]#"${cur%"${cur##*[:=]}"}"}")
    compopt -o nospace 2>/dev/null
}

_reticle() {
    local cur prev words cword cli=${1%-cli}-cli command=()
    _init_completion -n := || return
    if [[ $1 == *-cli ]] && ((cword > 1)); then
        command=("${words[1]}")
    fi

    if [[ $1 == *-cli && $cword == 1 && $cur != -* ]]; then
        _reticle_offer "$("$1" --help | sed -n '/^Subcommands/I,$s/^  \([a-z]\+\) .*/\1/p')"
    elif [[ $cur == -* ]]; then
        _reticle_offer "$("$1" "${command[@]}" --help 2>/dev/null | grep -o -- '--[a-z-]\+')"
    elif [[ $prev == -f || $prev == --filter || ${command[0]} == filters ]]; then
        _reticle_filter
    elif [[ $prev == --device ]]; then
        _reticle_offer "auto $("$cli" devices | grep -oE '^(cpu|cuda:[0-9]+)')"
        __ltrim_colon_completions "$cur"
    else
        _filedir
    fi
}

complete -F _reticle reticle reticle-cli
