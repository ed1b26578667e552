# Completes from the program's own help, so that it lists what the installed version takes.
_telltale_cli() {
  local program=$1 word=$2 previous=$3 commands command=compile choices=
  commands=$("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\)[ ,].*/\1/p')
  ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=${COMP_WORDS[1]}
  if [[ $word == -* ]]; then
    choices=$("$program" "$command" --help | grep -oE -- '^ +(-[a-z],)?--[a-z0-9-]+' | grep -oE -- '--.*')
  elif [[ $previous == --* ]]; then
    choices=$("$program" "$command" --help | grep -E -- "^ +$previous " | grep -oE '\{[^}]*\}' | tr '{},' '   ')
  elif ((COMP_CWORD == 1)); then
    choices=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _telltale_cli telltale-cli
