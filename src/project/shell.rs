//! A script's simple commands, in the order that a shell would run them.

use brush_parser::{
    Parser, ParserOptions,
    ast::{self, CommandPrefixOrSuffixItem as Item, CompoundCommand as Compound},
    word::{self, WordPiece},
};

const LONGEST_SCRIPT: usize = 32 << 10;
/// The parser recurses and backtracks, so deep nesting could take its stack or hours.
const DEEPEST: usize = 6;

#[derive(Default, Clone)]
pub struct Simple {
    /// As written.
    pub text: String,
    /// The names of the variables that it sets.
    pub variables: Vec<String>,
    /// The program and its arguments, unquoted.
    pub words: Vec<String>,
    /// When and how it runs, if not simply next.
    pub manner: Option<&'static str>,
    /// The programs whose output it reads, through a pipe or a substitution.
    pub fed_by: Vec<String>,
}

/// An upper bound on how deeply the script nests.
fn nesting(script: &str) -> usize {
    let (mut open, mut deepest) = (Vec::new(), 0);
    for character in script.chars() {
        match (open.last(), character) {
            (_, '(' | '{' | '[') => open.push(character),
            (Some('('), ')') | (Some('{'), '}') | (Some('['), ']') => drop(open.pop()),
            _ => {}
        }
        deepest = deepest.max(open.len());
    }
    deepest
}

pub fn commands(script: &str) -> Result<Vec<Simple>, String> {
    // Brackets in a quoted program for `node -e` do not nest, unless the quotes hold a substitution.
    let is_inert = |quoted: &str| !quoted.contains(['$', '`']);
    let mut outside = String::new();
    let mut rest = script;
    while let Some(start) = rest.find(['\'', '"', '\\']) {
        let mark = char::from(rest.as_bytes()[start]);
        let body = &rest[start + 1..];
        let mut is_escaped = false;
        let closes = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = mark == '"' && c == '\\' && !was_escaped;
            c == mark && !was_escaped
        };
        let length = if mark == '\\' {
            body.chars().next().map_or(0, char::len_utf8)
        } else {
            body.find(closes).map_or(body.len(), |at| at + 1)
        };
        outside += &rest[..start];
        outside += if is_inert(&body[..length]) || mark == '\\' { "" } else { &body[..length] };
        rest = &body[length..];
    }
    let keywords = script
        .split(|c: char| !c.is_alphabetic() && c != '!')
        .filter(|word| ["if", "while", "until", "for", "case", "coproc", "function", "!"].contains(word));
    if script.len() > LONGEST_SCRIPT || nesting(&(outside + rest)) > DEEPEST || keywords.count() > 24 {
        return Err("it is too long or nests too deeply".into());
    }
    let parse = || {
        let program = Parser::new(script.as_bytes(), &ParserOptions::default())
            .parse_program()
            .map_err(|error| error.to_string())?;
        let mut found = Flattener(Vec::new());
        program.complete_commands.iter().for_each(|list| found.list(list, None));
        Ok(found.0)
    };
    std::panic::catch_unwind(parse).unwrap_or_else(|_| Err("the shell parser failed on it".into()))
}

struct Flattener(Vec<Simple>);

type Manner = Option<&'static str>;
const CONDITIONAL: Manner = Some("only if its condition holds");
const LOOPED: Manner = Some("in a loop");

impl Flattener {
    fn list(&mut self, list: &ast::CompoundList, manner: Manner) {
        for ast::CompoundListItem(chain, separator) in &list.0 {
            let manner =
                if matches!(separator, ast::SeparatorOperator::Async) { Some("in the background") } else { manner };
            self.pipeline(&chain.first, manner);
            for link in &chain.additional {
                match link {
                    ast::AndOr::And(pipeline) => self.pipeline(pipeline, manner),
                    ast::AndOr::Or(pipeline) => self.pipeline(pipeline, Some("only if the step before fails")),
                }
            }
        }
    }

    fn programs_since(&self, first: usize) -> Vec<String> {
        self.0[first..].iter().rev().take(16).flat_map(|earlier| earlier.words.iter().take(2).cloned()).collect()
    }

    fn pipeline(&mut self, pipeline: &ast::Pipeline, manner: Manner) {
        let first = self.0.len();
        for (position, command) in pipeline.seq.iter().enumerate() {
            let manner = if position > 0 { Some("on the output of the step before") } else { manner };
            match command {
                ast::Command::Simple(simple) => self.simple(simple, manner, first),
                ast::Command::Compound(compound, _) => self.compound(compound, manner),
                ast::Command::Function(function) => {
                    self.compound(&function.body.0, Some("when its function is called"))
                }
                ast::Command::ExtendedTest(..) => {}
            }
        }
    }

    fn compound(&mut self, compound: &Compound, manner: Manner) {
        match compound {
            Compound::BraceGroup(group) => self.list(&group.list, manner),
            Compound::Subshell(subshell) => self.list(&subshell.list, manner),
            Compound::ForClause(clause) => {
                clause.values.iter().flatten().for_each(|value| self.substitutions(&value.value));
                self.list(&clause.body.list, LOOPED);
            }
            Compound::ArithmeticForClause(clause) => self.list(&clause.body.list, LOOPED),
            Compound::WhileClause(clause) | Compound::UntilClause(clause) => {
                self.list(&clause.0, LOOPED);
                self.list(&clause.1.list, LOOPED);
            }
            Compound::CaseClause(clause) => {
                clause.cases.iter().flat_map(|case| &case.cmd).for_each(|list| self.list(list, CONDITIONAL))
            }
            Compound::IfClause(clause) => {
                self.list(&clause.condition, manner);
                self.list(&clause.then, CONDITIONAL);
                let branches =
                    clause.elses.iter().flatten().flat_map(|branch| branch.condition.iter().chain([&branch.body]));
                branches.for_each(|list| self.list(list, CONDITIONAL));
            }
            Compound::Arithmetic(_) | Compound::Coprocess(_) => {}
        }
    }

    /// The commands in `$(...)`, which run before the one that holds them.
    fn substitutions(&mut self, word: &str) {
        let has_any = word.contains("$(") || word.contains('`');
        let mut pieces =
            if has_any { word::parse(word, &ParserOptions::default()).unwrap_or_default() } else { Vec::new() };
        pieces.reverse();
        while let Some(piece) = pieces.pop() {
            match piece.piece {
                WordPiece::DoubleQuotedSequence(inner) => pieces.extend(inner.into_iter().rev()),
                WordPiece::CommandSubstitution(script) | WordPiece::BackquotedCommandSubstitution(script) => {
                    let inner = commands(&script).unwrap_or_default().into_iter();
                    self.0.extend(
                        inner.map(|simple| Simple { manner: Some("to supply text to a later step"), ..simple }),
                    );
                }
                _ => {}
            }
        }
    }

    fn simple(&mut self, command: &ast::SimpleCommand, manner: Manner, pipeline_start: usize) {
        let mut simple = Simple { manner, ..Simple::default() };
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
                    let unquoted = shlex::split(&word.value)
                        .filter(|parts| parts.len() == 1)
                        .map_or_else(|| word.value.clone(), |parts| parts.concat());
                    match item {
                        Item::AssignmentWord(assignment, _) if simple.words.is_empty() => {
                            simple.variables.push(assignment.name.to_string())
                        }
                        _ => simple.words.push(unquoted),
                    }
                }
                Item::ProcessSubstitution(_, subshell) => self.list(&subshell.list, manner),
                Item::IoRedirect(_) => {}
            }
        }
        self.0.push(Simple { text: written.join(" "), fed_by: self.programs_since(pipeline_start), ..simple });
    }
}
