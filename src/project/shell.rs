//! A script's simple commands, in the order that a shell would run them.

use super::shell_guards::{self, TOO_DEEP};
use brush_parser::{
    ParserOptions,
    ast::{self, CommandPrefixOrSuffixItem as Item, CompoundCommand as Compound},
    word::{self, WordPiece},
};

/// When and how a command runs, if not simply next.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Manner {
    Background,
    AfterFailure,
    Piped,
    InFunction,
    Substituted,
    Conditional,
    Looped,
    Parallel,
}

impl Manner {
    pub fn description(self) -> &'static str {
        match self {
            Self::Background => "in the background",
            Self::AfterFailure => "only if the step before fails",
            Self::Piped => "on the output of the step before",
            Self::InFunction => "when its function is called",
            Self::Substituted => "to supply text to a later step",
            Self::Conditional => "only if its condition holds",
            Self::Looped => "in a loop",
            Self::Parallel => "in parallel",
        }
    }
}

#[derive(Default, Clone)]
pub struct SimpleCommand {
    /// As written.
    pub text: String,
    /// The names of the variables that it sets.
    pub variables: Vec<String>,
    /// The program and its arguments, unquoted.
    pub words: Vec<String>,
    /// The same, as written.
    pub spellings: Vec<String>,
    pub manner: Option<Manner>,
    /// The programs whose output it reads, through a pipe or a substitution.
    pub fed_by: Vec<String>,
    /// The subshells that it runs in, outermost first. A `cd` ends with its subshell.
    pub subshells: Vec<usize>,
    /// Why `text` could not be split into commands, if it could not.
    pub problem: Option<String>,
}

impl SimpleCommand {
    pub fn spellings_of(&self, words: &[String]) -> Vec<String> {
        words.iter().map(|word| self.spelling(word)).collect()
    }

    /// `word` as shell code. One with a substitution is quoted, since that has been shown already.
    fn spelling(&self, word: &str) -> String {
        let written = self.words.iter().position(|own| own == word).map(|at| &self.spellings[at]);
        written.filter(|written| !has_substitution(written)).cloned().unwrap_or_else(|| quoted(word))
    }
}

pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// `word` stays as written if it is not one plain word.
fn unquoted(word: &str) -> String {
    match shlex::split(word).as_deref() {
        Some([plain]) => plain.clone(),
        _ => word.to_owned(),
    }
}

fn has_substitution(word: &str) -> bool {
    word.contains("$(") || word.contains('`')
}

fn unread(text: &str, problem: String) -> SimpleCommand {
    SimpleCommand { text: text.to_owned(), problem: Some(problem), ..SimpleCommand::default() }
}

pub fn commands(script: &str) -> Vec<SimpleCommand> {
    parse(script).unwrap_or_else(|problem| vec![unread(script, problem)])
}

fn parse(script: &str) -> Result<Vec<SimpleCommand>, String> {
    shell_guards::check_script(script)?;
    let parse = || {
        let options = ParserOptions::default();
        let tokens = brush_parser::uncached_tokenize_str(script, &options.tokenizer_options())
            .map_err(|error| error.to_string())?;
        shell_guards::check_tokens(&tokens)?;
        let program = brush_parser::parse_tokens(&tokens, &options).map_err(|error| error.to_string())?;
        let mut found = Flattener { commands: Vec::new() };
        program.complete_commands.iter().for_each(|list| found.list(list, None));
        Ok(found.commands)
    };
    std::panic::catch_unwind(parse).unwrap_or_else(|_| Err("the shell parser failed on it".into()))
}

/// Walks a syntax tree for its simple commands.
struct Flattener {
    commands: Vec<SimpleCommand>,
}

impl Flattener {
    fn list(&mut self, list: &ast::CompoundList, manner: Option<Manner>) {
        for ast::CompoundListItem(chain, separator) in &list.0 {
            let manner =
                if matches!(separator, ast::SeparatorOperator::Async) { Some(Manner::Background) } else { manner };
            self.pipeline(&chain.first, manner);
            for link in &chain.additional {
                match link {
                    ast::AndOr::And(pipeline) => self.pipeline(pipeline, manner),
                    ast::AndOr::Or(pipeline) => self.pipeline(pipeline, Some(Manner::AfterFailure)),
                }
            }
        }
    }

    fn in_subshell(&mut self, add: impl FnOnce(&mut Self)) {
        let first = self.commands.len();
        add(self);
        self.commands[first..].iter_mut().for_each(|simple| simple.subshells.insert(0, first));
    }

    fn programs_since(&self, first: usize) -> Vec<String> {
        self.commands[first..].iter().rev().take(16).flat_map(|earlier| earlier.words.iter().take(2).cloned()).collect()
    }

    fn pipeline(&mut self, pipeline: &ast::Pipeline, manner: Option<Manner>) {
        let first = self.commands.len();
        for (position, command) in pipeline.seq.iter().enumerate() {
            let manner = if position > 0 { Some(Manner::Piped) } else { manner };
            match command {
                ast::Command::Simple(simple) if pipeline.seq.len() > 1 => {
                    self.in_subshell(|this| this.simple(simple, manner, first))
                }
                ast::Command::Simple(simple) => self.simple(simple, manner, first),
                ast::Command::Compound(compound, _) => self.compound(compound, manner),
                ast::Command::Function(function) => self.compound(&function.body.0, Some(Manner::InFunction)),
                ast::Command::ExtendedTest(..) => {}
            }
        }
    }

    fn compound(&mut self, compound: &Compound, manner: Option<Manner>) {
        match compound {
            Compound::BraceGroup(group) => self.list(&group.list, manner),
            Compound::Subshell(subshell) => self.in_subshell(|this| this.list(&subshell.list, manner)),
            Compound::ForClause(clause) => {
                clause.values.iter().flatten().for_each(|value| self.substitutions(&value.value));
                self.list(&clause.body.list, Some(Manner::Looped));
            }
            Compound::ArithmeticForClause(clause) => self.list(&clause.body.list, Some(Manner::Looped)),
            Compound::WhileClause(clause) | Compound::UntilClause(clause) => {
                self.list(&clause.0, Some(Manner::Looped));
                self.list(&clause.1.list, Some(Manner::Looped));
            }
            Compound::CaseClause(clause) => clause
                .cases
                .iter()
                .flat_map(|case| &case.cmd)
                .for_each(|list| self.list(list, Some(Manner::Conditional))),
            Compound::IfClause(clause) => {
                self.list(&clause.condition, manner);
                self.list(&clause.then, Some(Manner::Conditional));
                let branches =
                    clause.elses.iter().flatten().flat_map(|branch| branch.condition.iter().chain([&branch.body]));
                branches.for_each(|list| self.list(list, Some(Manner::Conditional)));
            }
            Compound::Arithmetic(_) | Compound::Coprocess(_) => {}
        }
    }

    /// The commands in `$(...)`, which run before the one that holds them.
    fn substitutions(&mut self, word: &str) {
        let is_quoted = word.strip_prefix('\'').is_some_and(|rest| rest.find('\'') == Some(rest.len().wrapping_sub(1)));
        if is_quoted || !has_substitution(word) {
            return;
        }
        let parsed = shell_guards::check_word(word)
            .and_then(|()| word::parse(word, &ParserOptions::default()).map_err(|_| TOO_DEEP));
        let mut pieces = match parsed {
            Ok(pieces) => pieces,
            Err(problem) => return self.commands.push(unread(word, problem.into())),
        };
        pieces.reverse();
        while let Some(piece) = pieces.pop() {
            match piece.piece {
                WordPiece::DoubleQuotedSequence(inner) => pieces.extend(inner.into_iter().rev()),
                // Such as a default value: `${PORT:-$(get-port)}`.
                WordPiece::ParameterExpansion(_) | WordPiece::ArithmeticExpression(_) => {
                    self.substitutions(word.get(piece.start_index + 1..piece.end_index).unwrap_or_default());
                }
                WordPiece::CommandSubstitution(script) | WordPiece::BackquotedCommandSubstitution(script) => {
                    let mut inner = commands(&script);
                    inner.iter_mut().for_each(|command| command.manner = Some(Manner::Substituted));
                    self.in_subshell(|this| this.commands.append(&mut inner));
                }
                _ => {}
            }
        }
    }

    fn simple(&mut self, command: &ast::SimpleCommand, manner: Option<Manner>, pipeline_start: usize) {
        let mut simple = SimpleCommand { manner, ..SimpleCommand::default() };
        let name = command.word_or_name.clone().map(Item::Word);
        let items = command
            .prefix
            .iter()
            .flat_map(|prefix| &prefix.0)
            .chain(&name)
            .chain(command.suffix.iter().flat_map(|suffix| &suffix.0));
        let mut written = Vec::new();
        for item in items {
            written.push(item.to_string());
            match item {
                Item::Word(word) | Item::AssignmentWord(_, word) => {
                    self.substitutions(&word.value);
                    match item {
                        Item::AssignmentWord(assignment, _) if simple.words.is_empty() => {
                            simple.variables.push(assignment.name.to_string())
                        }
                        _ => {
                            simple.words.push(unquoted(&word.value));
                            simple.spellings.push(word.value.clone());
                        }
                    }
                }
                Item::ProcessSubstitution(_, subshell) => self.list(&subshell.list, manner),
                Item::IoRedirect(_) => {}
            }
        }
        self.commands.push(SimpleCommand {
            text: written.join(" "),
            fed_by: self.programs_since(pipeline_start),
            ..simple
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(script: &str) -> Vec<String> {
        commands(script).into_iter().map(|command| command.text).collect()
    }

    #[test]
    fn a_substitution_runs_before_the_command_that_holds_it() {
        assert_eq!(texts("a $(b)"), ["b", "a $(b)"]);
    }

    #[test]
    fn single_quotes_hide_a_substitution() {
        assert_eq!(texts("a '$(b)'"), ["a '$(b)'"]);
    }

    #[test]
    fn operators_set_the_manner_of_a_command() {
        let manners: Vec<_> = commands("a || b; c & d | e").iter().map(|command| command.manner).collect();
        assert_eq!(manners, [None, Some(Manner::AfterFailure), Some(Manner::Background), None, Some(Manner::Piped)]);
    }

    #[test]
    fn only_assignments_before_the_program_set_variables() {
        assert_eq!(commands("A=1 make B=2")[0].variables, ["A"]);
    }

    #[test]
    fn unreadable_code_is_one_command_with_a_problem() {
        assert!(matches!(&commands("a; echo 'open")[..], [SimpleCommand { problem: Some(_), .. }]));
    }
}
