
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'mcp-memory' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'mcp-memory'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'mcp-memory' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('note', 'note', [CompletionResultType]::ParameterValue, 'Save, find and look after notes')
            [CompletionResult]::new('files', 'files', [CompletionResultType]::ParameterValue, 'Read, change, list and search files')
            [CompletionResult]::new('inspect', 'inspect', [CompletionResultType]::ParameterValue, 'Show a project''s packages, tasks and languages')
            [CompletionResult]::new('serve', 'serve', [CompletionResultType]::ParameterValue, 'Run the MCP server, on stdio or HTTP')
            [CompletionResult]::new('call', 'call', [CompletionResultType]::ParameterValue, 'Run a tool as the server would, and print what a model would get')
            [CompletionResult]::new('install', 'install', [CompletionResultType]::ParameterValue, 'Add the server to an IDE''s config')
            [CompletionResult]::new('uninstall', 'uninstall', [CompletionResultType]::ParameterValue, 'Remove the server and its hook from an IDE''s config')
            [CompletionResult]::new('doctor', 'doctor', [CompletionResultType]::ParameterValue, 'Check the notes, the model and every client''s config')
            [CompletionResult]::new('model', 'model', [CompletionResultType]::ParameterValue, 'Set up search by meaning')
            [CompletionResult]::new('token', 'token', [CompletionResultType]::ParameterValue, 'Give people access to the HTTP server')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;note' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Save a note')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the current project''s notes and the global ones')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search notes, best match first')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Change a note''s text, tags, pin or project')
            [CompletionResult]::new('rm', 'rm', [CompletionResultType]::ParameterValue, 'Delete notes')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'Show replaced and deleted notes, oldest first')
            [CompletionResult]::new('restore', 'restore', [CompletionResultType]::ParameterValue, 'Undo the latest update or deletion of notes, or go back to any version')
            [CompletionResult]::new('tags', 'tags', [CompletionResultType]::ParameterValue, 'Count the notes with each tag')
            [CompletionResult]::new('projects', 'projects', [CompletionResultType]::ParameterValue, 'List, rename or merge projects')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Add the notes in a file or folder, all or none')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print the notes of every project as JSON or Markdown')
            [CompletionResult]::new('brief', 'brief', [CompletionResultType]::ParameterValue, 'Print what a model should know at the start of a conversation')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Edit a note, or the whole file, in $VISUAL or $EDITOR')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;note;add' {
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'A tag; repeat for several')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Name or workspace path (default: current)')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--pin', '--pin', [CompletionResultType]::ParameterName, 'Put first in the briefing')
            [CompletionResult]::new('--global', '--global', [CompletionResultType]::ParameterName, 'Holds in every project')
            [CompletionResult]::new('--allow-secret', '--allow-secret', [CompletionResultType]::ParameterName, 'Save it even if it looks like a credential')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;list' {
            [CompletionResult]::new('-n', '-n', [CompletionResultType]::ParameterName, 'Only the last this many')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Only the last this many')
            [CompletionResult]::new('--offset', '--offset', [CompletionResultType]::ParameterName, 'Skip this many of the newest')
            [CompletionResult]::new('--id', '--id', [CompletionResultType]::ParameterName, 'Just this note, whole')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only notes with this tag; repeat to require several')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only notes first saved by then')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Name or workspace path')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Cover every project')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;search' {
            [CompletionResult]::new('-n', '-n', [CompletionResultType]::ParameterName, 'The most results [default: 10]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'The most results [default: 10]')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only notes with this tag; repeat to require several')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only notes first saved by then')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Name or workspace path')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Cover every project')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;update' {
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Replace the tags; repeat for several, or give '''' for none')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Move to this project')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--pin', '--pin', [CompletionResultType]::ParameterName, 'Put first in the briefing')
            [CompletionResult]::new('--unpin', '--unpin', [CompletionResultType]::ParameterName, 'Take the pin away')
            [CompletionResult]::new('--global', '--global', [CompletionResultType]::ParameterName, 'Make it global')
            [CompletionResult]::new('--allow-secret', '--allow-secret', [CompletionResultType]::ParameterName, 'Save it even if it looks like a credential')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;rm' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--purge', '--purge', [CompletionResultType]::ParameterName, 'Erase every version from the file, the history and the index; this cannot be undone')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;history' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;restore' {
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Go back to the version with this number in `note history`, from 1 for the oldest')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Bring back every note that this member of a team deleted')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Bring back every note that was deleted since: a date, an RFC 3339 time, 2h, yesterday')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;tags' {
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only notes with this tag; repeat to require several')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only notes first saved by then')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Name or workspace path')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Cover every project')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;projects' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a project a new name')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Move one project''s notes and repositories into another')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;note;projects;rename' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;projects;merge' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;projects;help' {
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a project a new name')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Move one project''s notes and repositories into another')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;note;projects;help;rename' {
            break
        }
        'mcp-memory;note;projects;help;merge' {
            break
        }
        'mcp-memory;note;projects;help;help' {
            break
        }
        'mcp-memory;note;import' {
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The project for records that name none (default: current)')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show what would be added, and change nothing')
            [CompletionResult]::new('--global', '--global', [CompletionResultType]::ParameterName, 'Make records that name no project global')
            [CompletionResult]::new('--allow-secret', '--allow-secret', [CompletionResultType]::ParameterName, 'Import records that look like credentials too')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;export' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'JSON imports again exactly; Markdown is for reading')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only notes with this tag; repeat to require several')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only notes saved or updated since: a date, an RFC 3339 time, 7d, yesterday')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only notes first saved by then')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'Name or workspace path')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Cover every project')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;brief' {
            [CompletionResult]::new('--hook', '--hook', [CompletionResultType]::ParameterName, 'Print it as this client''s start-of-conversation hook must, and never fail')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'Marks the hook as that of one entry, for `uninstall`')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;edit' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--allow-secret', '--allow-secret', [CompletionResultType]::ParameterName, 'Save it even if it looks like a credential')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;note;help' {
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Save a note')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the current project''s notes and the global ones')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search notes, best match first')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Change a note''s text, tags, pin or project')
            [CompletionResult]::new('rm', 'rm', [CompletionResultType]::ParameterValue, 'Delete notes')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'Show replaced and deleted notes, oldest first')
            [CompletionResult]::new('restore', 'restore', [CompletionResultType]::ParameterValue, 'Undo the latest update or deletion of notes, or go back to any version')
            [CompletionResult]::new('tags', 'tags', [CompletionResultType]::ParameterValue, 'Count the notes with each tag')
            [CompletionResult]::new('projects', 'projects', [CompletionResultType]::ParameterValue, 'List, rename or merge projects')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Add the notes in a file or folder, all or none')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print the notes of every project as JSON or Markdown')
            [CompletionResult]::new('brief', 'brief', [CompletionResultType]::ParameterValue, 'Print what a model should know at the start of a conversation')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Edit a note, or the whole file, in $VISUAL or $EDITOR')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;note;help;add' {
            break
        }
        'mcp-memory;note;help;list' {
            break
        }
        'mcp-memory;note;help;search' {
            break
        }
        'mcp-memory;note;help;update' {
            break
        }
        'mcp-memory;note;help;rm' {
            break
        }
        'mcp-memory;note;help;history' {
            break
        }
        'mcp-memory;note;help;restore' {
            break
        }
        'mcp-memory;note;help;tags' {
            break
        }
        'mcp-memory;note;help;projects' {
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a project a new name')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Move one project''s notes and repositories into another')
            break
        }
        'mcp-memory;note;help;projects;rename' {
            break
        }
        'mcp-memory;note;help;projects;merge' {
            break
        }
        'mcp-memory;note;help;import' {
            break
        }
        'mcp-memory;note;help;export' {
            break
        }
        'mcp-memory;note;help;brief' {
            break
        }
        'mcp-memory;note;help;edit' {
            break
        }
        'mcp-memory;note;help;help' {
            break
        }
        'mcp-memory;files' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('read', 'read', [CompletionResultType]::ParameterValue, 'Print a file, or some of its lines or bytes')
            [CompletionResult]::new('write', 'write', [CompletionResultType]::ParameterValue, 'Write stdin to a file, atomically')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Replace exact text in a file, and show the diff')
            [CompletionResult]::new('mv', 'mv', [CompletionResultType]::ParameterValue, 'Move a file or folder, never overwriting')
            [CompletionResult]::new('dir', 'dir', [CompletionResultType]::ParameterValue, 'Show every entry of one folder, with sizes')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search the contents of files')
            [CompletionResult]::new('ls', 'ls', [CompletionResultType]::ParameterValue, 'List the files below a folder, as git sees them')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;files;read' {
            [CompletionResult]::new('--start-line', '--start-line', [CompletionResultType]::ParameterName, 'From 1; negative counts from the end')
            [CompletionResult]::new('--end-line', '--end-line', [CompletionResultType]::ParameterName, 'The last line to read')
            [CompletionResult]::new('--offset', '--offset', [CompletionResultType]::ParameterName, 'First byte')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Most bytes')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'If not UTF-8, e.g. gbk')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;files;write' {
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'Write exactly, in this encoding (default: keep the file''s format)')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--append', '--append', [CompletionResultType]::ParameterName, 'Add to the end')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;files;edit' {
            [CompletionResult]::new('--old', '--old', [CompletionResultType]::ParameterName, 'The exact text to replace; repeat with --new for several edits')
            [CompletionResult]::new('--new', '--new', [CompletionResultType]::ParameterName, 'What to put in its place')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'If not UTF-8, e.g. gbk')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--replace-all', '--replace-all', [CompletionResultType]::ParameterName, 'Replace every occurrence')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Only show the diff')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;files;mv' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;files;dir' {
            [CompletionResult]::new('--offset', '--offset', [CompletionResultType]::ParameterName, 'Skip this many entries')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;files;search' {
            [CompletionResult]::new('-C', '-C ', [CompletionResultType]::ParameterName, 'Lines around each match')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Lines around each match')
            [CompletionResult]::new('-n', '-n', [CompletionResultType]::ParameterName, 'The most matching lines')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'The most matching lines')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'If not UTF-8, e.g. gbk')
            [CompletionResult]::new('-g', '-g', [CompletionResultType]::ParameterName, 'E.g. *.ts or src/**/*.rs')
            [CompletionResult]::new('--glob', '--glob', [CompletionResultType]::ParameterName, 'E.g. *.ts or src/**/*.rs')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('-e', '-e', [CompletionResultType]::ParameterName, 'Read the pattern as a regular expression')
            [CompletionResult]::new('--regex', '--regex', [CompletionResultType]::ParameterName, 'Read the pattern as a regular expression')
            [CompletionResult]::new('--include-hidden', '--include-hidden', [CompletionResultType]::ParameterName, 'Include names that begin with a dot')
            [CompletionResult]::new('--include-ignored', '--include-ignored', [CompletionResultType]::ParameterName, 'Include node_modules, dist and what git ignores')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;files;ls' {
            [CompletionResult]::new('--max-depth', '--max-depth', [CompletionResultType]::ParameterName, '1 is the folder itself')
            [CompletionResult]::new('--max-files', '--max-files', [CompletionResultType]::ParameterName, 'The most files; the top of the tree stays')
            [CompletionResult]::new('-g', '-g', [CompletionResultType]::ParameterName, 'E.g. *.ts or src/**/*.rs')
            [CompletionResult]::new('--glob', '--glob', [CompletionResultType]::ParameterName, 'E.g. *.ts or src/**/*.rs')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--include-hidden', '--include-hidden', [CompletionResultType]::ParameterName, 'Include names that begin with a dot')
            [CompletionResult]::new('--include-ignored', '--include-ignored', [CompletionResultType]::ParameterName, 'Include node_modules, dist and what git ignores')
            [CompletionResult]::new('--tree', '--tree', [CompletionResultType]::ParameterName, 'Draw a tree')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;files;help' {
            [CompletionResult]::new('read', 'read', [CompletionResultType]::ParameterValue, 'Print a file, or some of its lines or bytes')
            [CompletionResult]::new('write', 'write', [CompletionResultType]::ParameterValue, 'Write stdin to a file, atomically')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Replace exact text in a file, and show the diff')
            [CompletionResult]::new('mv', 'mv', [CompletionResultType]::ParameterValue, 'Move a file or folder, never overwriting')
            [CompletionResult]::new('dir', 'dir', [CompletionResultType]::ParameterValue, 'Show every entry of one folder, with sizes')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search the contents of files')
            [CompletionResult]::new('ls', 'ls', [CompletionResultType]::ParameterValue, 'List the files below a folder, as git sees them')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;files;help;read' {
            break
        }
        'mcp-memory;files;help;write' {
            break
        }
        'mcp-memory;files;help;edit' {
            break
        }
        'mcp-memory;files;help;mv' {
            break
        }
        'mcp-memory;files;help;dir' {
            break
        }
        'mcp-memory;files;help;search' {
            break
        }
        'mcp-memory;files;help;ls' {
            break
        }
        'mcp-memory;files;help;help' {
            break
        }
        'mcp-memory;inspect' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('package', 'package', [CompletionResultType]::ParameterValue, 'Show what a package.json declares')
            [CompletionResult]::new('script', 'script', [CompletionResultType]::ParameterValue, 'Show what an npm script would run, without running it')
            [CompletionResult]::new('server', 'server', [CompletionResultType]::ParameterValue, 'Show the tools, resources and prompts on offer, and their size')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;inspect;package' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;inspect;script' {
            [CompletionResult]::new('--path', '--path', [CompletionResultType]::ParameterName, 'package.json or its folder')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;inspect;server' {
            [CompletionResult]::new('--tools', '--tools', [CompletionResultType]::ParameterName, 'The groups of tools to offer [default: all; over HTTP with no root, notes]')
            [CompletionResult]::new('--max-output', '--max-output', [CompletionResultType]::ParameterName, 'The most bytes of text in one tool result [default: 32000]')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--read-only', '--read-only', [CompletionResultType]::ParameterName, 'Offer no tool that changes a file or a note')
            [CompletionResult]::new('--writable', '--writable', [CompletionResultType]::ParameterName, 'Let a model change files in the workspace, whichever project is open')
            [CompletionResult]::new('--allow-sensitive', '--allow-sensitive', [CompletionResultType]::ParameterName, 'Let the file tools reach credentials, and change what runs by itself, such as git hooks')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;inspect;help' {
            [CompletionResult]::new('package', 'package', [CompletionResultType]::ParameterValue, 'Show what a package.json declares')
            [CompletionResult]::new('script', 'script', [CompletionResultType]::ParameterValue, 'Show what an npm script would run, without running it')
            [CompletionResult]::new('server', 'server', [CompletionResultType]::ParameterValue, 'Show the tools, resources and prompts on offer, and their size')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;inspect;help;package' {
            break
        }
        'mcp-memory;inspect;help;script' {
            break
        }
        'mcp-memory;inspect;help;server' {
            break
        }
        'mcp-memory;inspect;help;help' {
            break
        }
        'mcp-memory;serve' {
            [CompletionResult]::new('--tools', '--tools', [CompletionResultType]::ParameterName, 'The groups of tools to offer [default: all; over HTTP with no root, notes]')
            [CompletionResult]::new('--max-output', '--max-output', [CompletionResultType]::ParameterName, 'The most bytes of text in one tool result [default: 32000]')
            [CompletionResult]::new('--http', '--http', [CompletionResultType]::ParameterName, 'Serve Streamable HTTP at /mcp on this address, such as 127.0.0.1:8765')
            [CompletionResult]::new('--allow-host', '--allow-host', [CompletionResultType]::ParameterName, 'Accept requests for this host name; repeat for several')
            [CompletionResult]::new('--rate-limit', '--rate-limit', [CompletionResultType]::ParameterName, 'Requests a second for each token, with bursts of twice that')
            [CompletionResult]::new('--max-sessions', '--max-sessions', [CompletionResultType]::ParameterName, 'Open sessions for each token')
            [CompletionResult]::new('--space-quota', '--space-quota', [CompletionResultType]::ParameterName, 'The most bytes of notes in one space; its history may take four times that')
            [CompletionResult]::new('--idle-timeout', '--idle-timeout', [CompletionResultType]::ParameterName, 'When an idle session ends, and an unused space leaves memory')
            [CompletionResult]::new('--audit-log', '--audit-log', [CompletionResultType]::ParameterName, 'Append the audit log to this file instead of stderr')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--read-only', '--read-only', [CompletionResultType]::ParameterName, 'Offer no tool that changes a file or a note')
            [CompletionResult]::new('--writable', '--writable', [CompletionResultType]::ParameterName, 'Let a model change files in the workspace, whichever project is open')
            [CompletionResult]::new('--allow-sensitive', '--allow-sensitive', [CompletionResultType]::ParameterName, 'Let the file tools reach credentials, and change what runs by itself, such as git hooks')
            [CompletionResult]::new('--public', '--public', [CompletionResultType]::ParameterName, 'Listen beyond loopback, behind a reverse proxy that does TLS')
            [CompletionResult]::new('--no-auth', '--no-auth', [CompletionResultType]::ParameterName, 'Loopback only: no tokens and no spaces; serve the notes file in use')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;call' {
            [CompletionResult]::new('--tools', '--tools', [CompletionResultType]::ParameterName, 'The groups of tools to offer [default: all; over HTTP with no root, notes]')
            [CompletionResult]::new('--max-output', '--max-output', [CompletionResultType]::ParameterName, 'The most bytes of text in one tool result [default: 32000]')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--read-only', '--read-only', [CompletionResultType]::ParameterName, 'Offer no tool that changes a file or a note')
            [CompletionResult]::new('--writable', '--writable', [CompletionResultType]::ParameterName, 'Let a model change files in the workspace, whichever project is open')
            [CompletionResult]::new('--allow-sensitive', '--allow-sensitive', [CompletionResultType]::ParameterName, 'Let the file tools reach credentials, and change what runs by itself, such as git hooks')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;install' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The entry''s name; with --file, a second name gives a second memory')
            [CompletionResult]::new('--tools', '--tools', [CompletionResultType]::ParameterName, 'The groups of tools to offer [default: all; over HTTP with no root, notes]')
            [CompletionResult]::new('--max-output', '--max-output', [CompletionResultType]::ParameterName, 'The most bytes of text in one tool result [default: 32000]')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--hook', '--hook', [CompletionResultType]::ParameterName, 'Also give the model the briefing at the start of each conversation')
            [CompletionResult]::new('--local', '--local', [CompletionResultType]::ParameterName, 'Use the project''s config instead of the user''s')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Print the diff, and change nothing')
            [CompletionResult]::new('--read-only', '--read-only', [CompletionResultType]::ParameterName, 'Offer no tool that changes a file or a note')
            [CompletionResult]::new('--writable', '--writable', [CompletionResultType]::ParameterName, 'Let a model change files in the workspace, whichever project is open')
            [CompletionResult]::new('--allow-sensitive', '--allow-sensitive', [CompletionResultType]::ParameterName, 'Let the file tools reach credentials, and change what runs by itself, such as git hooks')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;uninstall' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The entry''s name; with --file, a second name gives a second memory')
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--local', '--local', [CompletionResultType]::ParameterName, 'Use the project''s config instead of the user''s')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Print the diff, and change nothing')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;doctor' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;model' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('install', 'install', [CompletionResultType]::ParameterValue, 'Download a sentence model (470 MB), and embed the notes')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Check the model, and show how many notes it has embedded')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Go back to search by words, and delete what was downloaded')
            [CompletionResult]::new('embed', 'embed', [CompletionResultType]::ParameterValue, 'Print the vectors of texts, to compare with another implementation')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;model;install' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;model;status' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;model;remove' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;model;embed' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;model;help' {
            [CompletionResult]::new('install', 'install', [CompletionResultType]::ParameterValue, 'Download a sentence model (470 MB), and embed the notes')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Check the model, and show how many notes it has embedded')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Go back to search by words, and delete what was downloaded')
            [CompletionResult]::new('embed', 'embed', [CompletionResultType]::ParameterValue, 'Print the vectors of texts, to compare with another implementation')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;model;help;install' {
            break
        }
        'mcp-memory;model;help;status' {
            break
        }
        'mcp-memory;model;help;remove' {
            break
        }
        'mcp-memory;model;help;embed' {
            break
        }
        'mcp-memory;model;help;help' {
            break
        }
        'mcp-memory;token' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Make a token for one person and one space')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'Show who has a token')
            [CompletionResult]::new('revoke', 'revoke', [CompletionResultType]::ParameterValue, 'End a person''s access at once')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;token;add' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--read-only', '--read-only', [CompletionResultType]::ParameterName, 'Allow reading only')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;token;list' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;token;revoke' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;token;help' {
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Make a token for one person and one space')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'Show who has a token')
            [CompletionResult]::new('revoke', 'revoke', [CompletionResultType]::ParameterValue, 'End a person''s access at once')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;token;help;add' {
            break
        }
        'mcp-memory;token;help;list' {
            break
        }
        'mcp-memory;token;help;revoke' {
            break
        }
        'mcp-memory;token;help;help' {
            break
        }
        'mcp-memory;completions' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]')
            [CompletionResult]::new('--root', '--root', [CompletionResultType]::ParameterName, 'A folder that the file tools may read and write; repeat for several [env: FS_ROOT]')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'Where the project is; it grants no writes')
            [CompletionResult]::new('--project', '--project', [CompletionResultType]::ParameterName, 'The current project, or . to detect it [env: MCP_MEMORY_PROJECT]')
            [CompletionResult]::new('--space', '--space', [CompletionResultType]::ParameterName, 'A space of the HTTP server, in place of the notes file')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [env: NO_COLOR]')
            [CompletionResult]::new('--from-repository', '--from-repository', [CompletionResultType]::ParameterName, 'Relative paths in these settings go by the top of the repository that is open')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON object')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mcp-memory;help' {
            [CompletionResult]::new('note', 'note', [CompletionResultType]::ParameterValue, 'Save, find and look after notes')
            [CompletionResult]::new('files', 'files', [CompletionResultType]::ParameterValue, 'Read, change, list and search files')
            [CompletionResult]::new('inspect', 'inspect', [CompletionResultType]::ParameterValue, 'Show a project''s packages, tasks and languages')
            [CompletionResult]::new('serve', 'serve', [CompletionResultType]::ParameterValue, 'Run the MCP server, on stdio or HTTP')
            [CompletionResult]::new('call', 'call', [CompletionResultType]::ParameterValue, 'Run a tool as the server would, and print what a model would get')
            [CompletionResult]::new('install', 'install', [CompletionResultType]::ParameterValue, 'Add the server to an IDE''s config')
            [CompletionResult]::new('uninstall', 'uninstall', [CompletionResultType]::ParameterValue, 'Remove the server and its hook from an IDE''s config')
            [CompletionResult]::new('doctor', 'doctor', [CompletionResultType]::ParameterValue, 'Check the notes, the model and every client''s config')
            [CompletionResult]::new('model', 'model', [CompletionResultType]::ParameterValue, 'Set up search by meaning')
            [CompletionResult]::new('token', 'token', [CompletionResultType]::ParameterValue, 'Give people access to the HTTP server')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'mcp-memory;help;note' {
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Save a note')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the current project''s notes and the global ones')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search notes, best match first')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Change a note''s text, tags, pin or project')
            [CompletionResult]::new('rm', 'rm', [CompletionResultType]::ParameterValue, 'Delete notes')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'Show replaced and deleted notes, oldest first')
            [CompletionResult]::new('restore', 'restore', [CompletionResultType]::ParameterValue, 'Undo the latest update or deletion of notes, or go back to any version')
            [CompletionResult]::new('tags', 'tags', [CompletionResultType]::ParameterValue, 'Count the notes with each tag')
            [CompletionResult]::new('projects', 'projects', [CompletionResultType]::ParameterValue, 'List, rename or merge projects')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Add the notes in a file or folder, all or none')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print the notes of every project as JSON or Markdown')
            [CompletionResult]::new('brief', 'brief', [CompletionResultType]::ParameterValue, 'Print what a model should know at the start of a conversation')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Edit a note, or the whole file, in $VISUAL or $EDITOR')
            break
        }
        'mcp-memory;help;note;add' {
            break
        }
        'mcp-memory;help;note;list' {
            break
        }
        'mcp-memory;help;note;search' {
            break
        }
        'mcp-memory;help;note;update' {
            break
        }
        'mcp-memory;help;note;rm' {
            break
        }
        'mcp-memory;help;note;history' {
            break
        }
        'mcp-memory;help;note;restore' {
            break
        }
        'mcp-memory;help;note;tags' {
            break
        }
        'mcp-memory;help;note;projects' {
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a project a new name')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Move one project''s notes and repositories into another')
            break
        }
        'mcp-memory;help;note;projects;rename' {
            break
        }
        'mcp-memory;help;note;projects;merge' {
            break
        }
        'mcp-memory;help;note;import' {
            break
        }
        'mcp-memory;help;note;export' {
            break
        }
        'mcp-memory;help;note;brief' {
            break
        }
        'mcp-memory;help;note;edit' {
            break
        }
        'mcp-memory;help;files' {
            [CompletionResult]::new('read', 'read', [CompletionResultType]::ParameterValue, 'Print a file, or some of its lines or bytes')
            [CompletionResult]::new('write', 'write', [CompletionResultType]::ParameterValue, 'Write stdin to a file, atomically')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Replace exact text in a file, and show the diff')
            [CompletionResult]::new('mv', 'mv', [CompletionResultType]::ParameterValue, 'Move a file or folder, never overwriting')
            [CompletionResult]::new('dir', 'dir', [CompletionResultType]::ParameterValue, 'Show every entry of one folder, with sizes')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search the contents of files')
            [CompletionResult]::new('ls', 'ls', [CompletionResultType]::ParameterValue, 'List the files below a folder, as git sees them')
            break
        }
        'mcp-memory;help;files;read' {
            break
        }
        'mcp-memory;help;files;write' {
            break
        }
        'mcp-memory;help;files;edit' {
            break
        }
        'mcp-memory;help;files;mv' {
            break
        }
        'mcp-memory;help;files;dir' {
            break
        }
        'mcp-memory;help;files;search' {
            break
        }
        'mcp-memory;help;files;ls' {
            break
        }
        'mcp-memory;help;inspect' {
            [CompletionResult]::new('package', 'package', [CompletionResultType]::ParameterValue, 'Show what a package.json declares')
            [CompletionResult]::new('script', 'script', [CompletionResultType]::ParameterValue, 'Show what an npm script would run, without running it')
            [CompletionResult]::new('server', 'server', [CompletionResultType]::ParameterValue, 'Show the tools, resources and prompts on offer, and their size')
            break
        }
        'mcp-memory;help;inspect;package' {
            break
        }
        'mcp-memory;help;inspect;script' {
            break
        }
        'mcp-memory;help;inspect;server' {
            break
        }
        'mcp-memory;help;serve' {
            break
        }
        'mcp-memory;help;call' {
            break
        }
        'mcp-memory;help;install' {
            break
        }
        'mcp-memory;help;uninstall' {
            break
        }
        'mcp-memory;help;doctor' {
            break
        }
        'mcp-memory;help;model' {
            [CompletionResult]::new('install', 'install', [CompletionResultType]::ParameterValue, 'Download a sentence model (470 MB), and embed the notes')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Check the model, and show how many notes it has embedded')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Go back to search by words, and delete what was downloaded')
            [CompletionResult]::new('embed', 'embed', [CompletionResultType]::ParameterValue, 'Print the vectors of texts, to compare with another implementation')
            break
        }
        'mcp-memory;help;model;install' {
            break
        }
        'mcp-memory;help;model;status' {
            break
        }
        'mcp-memory;help;model;remove' {
            break
        }
        'mcp-memory;help;model;embed' {
            break
        }
        'mcp-memory;help;token' {
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Make a token for one person and one space')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'Show who has a token')
            [CompletionResult]::new('revoke', 'revoke', [CompletionResultType]::ParameterValue, 'End a person''s access at once')
            break
        }
        'mcp-memory;help;token;add' {
            break
        }
        'mcp-memory;help;token;list' {
            break
        }
        'mcp-memory;help;token;revoke' {
            break
        }
        'mcp-memory;help;completions' {
            break
        }
        'mcp-memory;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
