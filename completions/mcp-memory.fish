# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_mcp_memory_global_optspecs
    string join \n file= root= workspace= from-repository project= space= json color= h/help V/version
end

function __fish_mcp_memory_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_mcp_memory_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_mcp_memory_using_subcommand
    set -l cmd (__fish_mcp_memory_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -s V -l version -d 'Print version'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "note" -d 'Save, find and look after notes'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "files" -d 'Read, change, list and search files'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "inspect" -d 'Show a project\'s packages, tasks and languages'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "serve" -d 'Run the MCP server, on stdio or HTTP'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "call" -d 'Run a tool as the server would, and print what a model would get'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "install" -d 'Add the server to an IDE\'s config'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "uninstall" -d 'Remove the server and its hook from an IDE\'s config'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "doctor" -d 'Check the notes, the model and every client\'s config'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "model" -d 'Set up search by meaning'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "token" -d 'Give people access to the HTTP server'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c mcp-memory -n "__fish_mcp_memory_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "add" -d 'Save a note'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "list" -d 'List the current project\'s notes and the global ones'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "search" -d 'Search notes, best match first'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "update" -d 'Change a note\'s text, tags, pin or project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "rm" -d 'Delete notes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "history" -d 'Show replaced and deleted notes, oldest first'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "restore" -d 'Undo the latest update or deletion of notes, or go back to any version'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "tags" -d 'Count the notes with each tag'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "projects" -d 'List, rename or merge projects'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "import" -d 'Add the notes in a file or folder, all or none'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "export" -d 'Print the notes of every project as JSON or Markdown'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "brief" -d 'Print what a model should know at the start of a conversation'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "edit" -d 'Edit a note, or the whole file, in $VISUAL or $EDITOR'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and not __fish_seen_subcommand_from add list search update rm history restore tags projects import export brief edit help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l tag -d 'A tag; repeat for several' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l project -d 'Name or workspace path (default: current)' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l pin -d 'Put first in the briefing'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l global -d 'Holds in every project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l allow-secret -d 'Save it even if it looks like a credential'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -s n -l limit -d 'Only the last this many' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l offset -d 'Skip this many of the newest' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l id -d 'Just this note, whole' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l tag -d 'Only notes with this tag; repeat to require several' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l since -d 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l until -d 'Only notes first saved by then' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l project -d 'Name or workspace path' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l all -d 'Cover every project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -s n -l limit -d 'The most results [default: 10]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l tag -d 'Only notes with this tag; repeat to require several' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l since -d 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l until -d 'Only notes first saved by then' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l project -d 'Name or workspace path' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l all -d 'Cover every project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l tag -d 'Replace the tags; repeat for several, or give \'\' for none' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l project -d 'Move to this project' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l pin -d 'Put first in the briefing'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l unpin -d 'Take the pin away'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l global -d 'Make it global'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l allow-secret -d 'Save it even if it looks like a credential'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from update" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l purge -d 'Erase every version from the file, the history and the index; this cannot be undone'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from history" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l to -d 'Go back to the version with this number in `note history`, from 1 for the oldest' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l by -d 'Bring back every note that this member of a team deleted' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l since -d 'Bring back every note that was deleted since: a date, an RFC 3339 time, 2h, yesterday' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from restore" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l tag -d 'Only notes with this tag; repeat to require several' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l since -d 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l until -d 'Only notes first saved by then' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l project -d 'Name or workspace path' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l all -d 'Cover every project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from tags" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -f -a "rename" -d 'Give a project a new name'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -f -a "merge" -d 'Move one project\'s notes and repositories into another'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from projects" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l project -d 'The project for records that name none (default: current)' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l dry-run -d 'Show what would be added, and change nothing'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l global -d 'Make records that name no project global'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l allow-secret -d 'Import records that look like credentials too'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l format -d 'JSON imports again exactly; Markdown is for reading' -r -f -a "json\t''
markdown\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l tag -d 'Only notes with this tag; repeat to require several' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l since -d 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l until -d 'Only notes first saved by then' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l project -d 'Name or workspace path' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l all -d 'Cover every project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l hook -d 'Print it as this client\'s start-of-conversation hook must, and never fail' -r -f -a "claude-code\t''
cursor\t''
codex\t''
gemini\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l name -d 'Marks the hook as that of one entry, for `uninstall`' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from brief" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l allow-secret -d 'Save it even if it looks like a credential'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "add" -d 'Save a note'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the current project\'s notes and the global ones'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "search" -d 'Search notes, best match first'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "update" -d 'Change a note\'s text, tags, pin or project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "rm" -d 'Delete notes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "history" -d 'Show replaced and deleted notes, oldest first'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "restore" -d 'Undo the latest update or deletion of notes, or go back to any version'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "tags" -d 'Count the notes with each tag'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "projects" -d 'List, rename or merge projects'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "import" -d 'Add the notes in a file or folder, all or none'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "export" -d 'Print the notes of every project as JSON or Markdown'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "brief" -d 'Print what a model should know at the start of a conversation'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "edit" -d 'Edit a note, or the whole file, in $VISUAL or $EDITOR'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand note; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "read" -d 'Print a file, or some of its lines or bytes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "write" -d 'Write stdin to a file, atomically'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "edit" -d 'Replace exact text in a file, and show the diff'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "mv" -d 'Move a file or folder, never overwriting'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "dir" -d 'Show every entry of one folder, with sizes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "search" -d 'Search the contents of files'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "ls" -d 'List the files below a folder, as git sees them'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and not __fish_seen_subcommand_from read write edit mv dir search ls help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l start-line -d 'From 1; negative counts from the end' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l end-line -d 'The last line to read' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l offset -d 'First byte' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l limit -d 'Most bytes' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l encoding -d 'If not UTF-8, e.g. gbk' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from read" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l encoding -d 'Write exactly, in this encoding (default: keep the file\'s format)' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l append -d 'Add to the end'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from write" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l old -d 'The exact text to replace; repeat with --new for several edits' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l new -d 'What to put in its place' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l encoding -d 'If not UTF-8, e.g. gbk' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l replace-all -d 'Replace every occurrence'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l dry-run -d 'Only show the diff'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from mv" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l offset -d 'Skip this many entries' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from dir" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -s C -l context -d 'Lines around each match' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -s n -l limit -d 'The most matching lines' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l encoding -d 'If not UTF-8, e.g. gbk' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -s g -l glob -d 'E.g. *.ts or src/**/*.rs' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -s e -l regex -d 'Read the pattern as a regular expression'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l include-hidden -d 'Include names that begin with a dot'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l include-ignored -d 'Include node_modules, dist and what git ignores'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l max-depth -d '1 is the folder itself' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l max-files -d 'The most files; the top of the tree stays' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -s g -l glob -d 'E.g. *.ts or src/**/*.rs' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l include-hidden -d 'Include names that begin with a dot'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l include-ignored -d 'Include node_modules, dist and what git ignores'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l tree -d 'Draw a tree'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "read" -d 'Print a file, or some of its lines or bytes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "write" -d 'Write stdin to a file, atomically'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "edit" -d 'Replace exact text in a file, and show the diff'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "mv" -d 'Move a file or folder, never overwriting'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "dir" -d 'Show every entry of one folder, with sizes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "search" -d 'Search the contents of files'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "ls" -d 'List the files below a folder, as git sees them'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand files; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -a "package" -d 'Show what a package.json declares'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -a "script" -d 'Show what an npm script would run, without running it'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -a "server" -d 'Show the tools, resources and prompts on offer, and their size'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and not __fish_seen_subcommand_from package script server help" -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from package" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l path -d 'package.json or its folder' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from script" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l tools -d 'The groups of tools to offer [default: all; over HTTP with no root, notes]' -r -f -a "notes\t''
files\t''
project\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l max-output -d 'The most bytes of text in one tool result [default: 32000]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l read-only -d 'Offer no tool that changes a file or a note'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l writable -d 'Let a model change files in the workspace, whichever project is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l allow-sensitive -d 'Let the file tools reach credentials, and change what runs by itself, such as git hooks'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from server" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from help" -f -a "package" -d 'Show what a package.json declares'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from help" -f -a "script" -d 'Show what an npm script would run, without running it'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from help" -f -a "server" -d 'Show the tools, resources and prompts on offer, and their size'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand inspect; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l tools -d 'The groups of tools to offer [default: all; over HTTP with no root, notes]' -r -f -a "notes\t''
files\t''
project\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l max-output -d 'The most bytes of text in one tool result [default: 32000]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l http -d 'Serve Streamable HTTP at /mcp on this address, such as 127.0.0.1:8765' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l allow-host -d 'Accept requests for this host name; repeat for several' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l rate-limit -d 'Requests a second for each token, with bursts of twice that' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l max-sessions -d 'Open sessions for each token' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l space-quota -d 'The most bytes of notes in one space; its history may take four times that' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l idle-timeout -d 'When an idle session ends, and an unused space leaves memory' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l audit-log -d 'Append the audit log to this file instead of stderr' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l read-only -d 'Offer no tool that changes a file or a note'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l writable -d 'Let a model change files in the workspace, whichever project is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l allow-sensitive -d 'Let the file tools reach credentials, and change what runs by itself, such as git hooks'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l public -d 'Listen beyond loopback, behind a reverse proxy that does TLS'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l no-auth -d 'Loopback only: no tokens and no spaces; serve the notes file in use'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand serve" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l tools -d 'The groups of tools to offer [default: all; over HTTP with no root, notes]' -r -f -a "notes\t''
files\t''
project\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l max-output -d 'The most bytes of text in one tool result [default: 32000]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l read-only -d 'Offer no tool that changes a file or a note'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l writable -d 'Let a model change files in the workspace, whichever project is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l allow-sensitive -d 'Let the file tools reach credentials, and change what runs by itself, such as git hooks'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l name -d 'The entry\'s name; with --file, a second name gives a second memory' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l tools -d 'The groups of tools to offer [default: all; over HTTP with no root, notes]' -r -f -a "notes\t''
files\t''
project\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l max-output -d 'The most bytes of text in one tool result [default: 32000]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l hook -d 'Also give the model the briefing at the start of each conversation'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l local -d 'Use the project\'s config instead of the user\'s'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l dry-run -d 'Print the diff, and change nothing'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l read-only -d 'Offer no tool that changes a file or a note'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l writable -d 'Let a model change files in the workspace, whichever project is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l allow-sensitive -d 'Let the file tools reach credentials, and change what runs by itself, such as git hooks'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l name -d 'The entry\'s name; with --file, a second name gives a second memory' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l local -d 'Use the project\'s config instead of the user\'s'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l dry-run -d 'Print the diff, and change nothing'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand doctor" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -f -a "install" -d 'Download a sentence model (470 MB), and embed the notes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -f -a "status" -d 'Check the model, and show how many notes it has embedded'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -f -a "remove" -d 'Go back to search by words, and delete what was downloaded'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -f -a "embed" -d 'Print the vectors of texts, to compare with another implementation'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and not __fish_seen_subcommand_from install status remove embed help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from install" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from embed" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from help" -f -a "install" -d 'Download a sentence model (470 MB), and embed the notes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from help" -f -a "status" -d 'Check the model, and show how many notes it has embedded'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Go back to search by words, and delete what was downloaded'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from help" -f -a "embed" -d 'Print the vectors of texts, to compare with another implementation'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand model; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -f -a "add" -d 'Make a token for one person and one space'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -f -a "list" -d 'Show who has a token'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -f -a "revoke" -d 'End a person\'s access at once'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and not __fish_seen_subcommand_from add list revoke help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l read-only -d 'Allow reading only'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from revoke" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from help" -f -a "add" -d 'Make a token for one person and one space'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from help" -f -a "list" -d 'Show who has a token'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from help" -f -a "revoke" -d 'End a person\'s access at once'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand token; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l file -d 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]' -r -F
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l root -d 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l workspace -d 'Where the project is; it grants no writes' -r -f -a "(__fish_complete_directories)"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l project -d 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l space -d 'A space of the HTTP server, in place of the notes file' -r
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l color -d 'When to use colour [env: NO_COLOR]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l from-repository -d 'Relative paths in these settings go by the top of the repository that is open'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -l json -d 'Print one JSON object'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -s h -l help -d 'Print help'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "note" -d 'Save, find and look after notes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "files" -d 'Read, change, list and search files'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "inspect" -d 'Show a project\'s packages, tasks and languages'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "serve" -d 'Run the MCP server, on stdio or HTTP'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "call" -d 'Run a tool as the server would, and print what a model would get'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "install" -d 'Add the server to an IDE\'s config'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "uninstall" -d 'Remove the server and its hook from an IDE\'s config'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "doctor" -d 'Check the notes, the model and every client\'s config'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "model" -d 'Set up search by meaning'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "token" -d 'Give people access to the HTTP server'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and not __fish_seen_subcommand_from note files inspect serve call install uninstall doctor model token completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "add" -d 'Save a note'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "list" -d 'List the current project\'s notes and the global ones'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "search" -d 'Search notes, best match first'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "update" -d 'Change a note\'s text, tags, pin or project'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "rm" -d 'Delete notes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "history" -d 'Show replaced and deleted notes, oldest first'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "restore" -d 'Undo the latest update or deletion of notes, or go back to any version'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "tags" -d 'Count the notes with each tag'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "projects" -d 'List, rename or merge projects'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "import" -d 'Add the notes in a file or folder, all or none'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "export" -d 'Print the notes of every project as JSON or Markdown'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "brief" -d 'Print what a model should know at the start of a conversation'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from note" -f -a "edit" -d 'Edit a note, or the whole file, in $VISUAL or $EDITOR'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from files" -f -a "read" -d 'Print a file, or some of its lines or bytes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from files" -f -a "write" -d 'Write stdin to a file, atomically'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from files" -f -a "edit" -d 'Replace exact text in a file, and show the diff'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from files" -f -a "mv" -d 'Move a file or folder, never overwriting'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from files" -f -a "dir" -d 'Show every entry of one folder, with sizes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from files" -f -a "search" -d 'Search the contents of files'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from files" -f -a "ls" -d 'List the files below a folder, as git sees them'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from inspect" -f -a "package" -d 'Show what a package.json declares'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from inspect" -f -a "script" -d 'Show what an npm script would run, without running it'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from inspect" -f -a "server" -d 'Show the tools, resources and prompts on offer, and their size'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from model" -f -a "install" -d 'Download a sentence model (470 MB), and embed the notes'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from model" -f -a "status" -d 'Check the model, and show how many notes it has embedded'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from model" -f -a "remove" -d 'Go back to search by words, and delete what was downloaded'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from model" -f -a "embed" -d 'Print the vectors of texts, to compare with another implementation'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from token" -f -a "add" -d 'Make a token for one person and one space'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from token" -f -a "list" -d 'Show who has a token'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand help; and __fish_seen_subcommand_from token" -f -a "revoke" -d 'End a person\'s access at once'
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand call" -f -a "save-note list-notes search-notes update-note delete-note read_file write_file edit_file move_file list_directory search_files list_project_files inspect_project analyze_package_json explain_npm_script calculate_sum"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand install" -f -a "zcode trae cline claude-code claude-desktop cursor vscode codex gemini zed windsurf opencode"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand uninstall" -f -a "zcode trae cline claude-code claude-desktop cursor vscode codex gemini zed windsurf opencode"
complete -c mcp-memory -n "__fish_mcp_memory_using_subcommand completions" -f -a "bash elvish fish powershell zsh"
