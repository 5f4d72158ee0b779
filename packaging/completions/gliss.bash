# Completes gliss's subcommands and flags, which it takes from --help, and otherwise file names.
_gliss() {
  local word=${COMP_WORDS[COMP_CWORD]} gliss=${COMP_WORDS[0]} subcommands subcommand words
  subcommands=$("$gliss" --help | sed -n 's/^  gliss \([a-z][a-z]*\) [ A-Z].*/\1/p')
  subcommand=$(grep -Fx -e "${COMP_WORDS[1]}" <<<"$subcommands")
  if [[ $word == -* ]]; then
    words=$("$gliss" $subcommand --help | grep -oE '(^  |, )--?[A-Za-z][A-Za-z0-9-]*=?' | tr -d ' ,')
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
  elif ((COMP_CWORD == 1)); then
    mapfile -t COMPREPLY < <(compgen -W "$subcommands" -- "$word"; compgen -f -- "$word")
  fi
  return 0
}
complete -o default -o filenames -F _gliss gliss
