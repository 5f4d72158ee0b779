# Completes gliss's subcommands and flags, which it takes from --help.
function __gliss_subcommands
    gliss --help | string replace -rf '^  gliss ([a-z]+) [ A-Z].*' '$1'
end

function __gliss_flags
    set -l subcommand (commandline -opc)[2]
    contains -- "$subcommand" (__gliss_subcommands); or set subcommand
    gliss $subcommand --help | grep -oE '(^  |, )--?[A-Za-z][A-Za-z0-9-]*=?' | tr -d ' ,'
end

complete -c gliss -n __fish_use_subcommand -a '(__gliss_subcommands)'
complete -c gliss -n 'string match -q -- "-*" (commandline -ct)' -a '(__gliss_flags)'
