//! A script's simple commands, in the order that a shell would run them.

use brush_parser::{
    ParserOptions, Token,
    ast::{self, CommandPrefixOrSuffixItem as Item, CompoundCommand as Compound},
    word::{self, WordPiece},
};

const LONGEST_SCRIPT: usize = 32 << 10;
const DEEPEST: usize = 6;

#[derive(Default, Clone)]
pub struct Simple {
    /// As written.
    pub text: String,
    /// The names of the variables that it sets.
    pub variables: Vec<String>,
    /// The program and its arguments, unquoted.
    pub words: Vec<String>,
    /// The same, as written.
    pub spellings: Vec<String>,
    /// When and how it runs, if not simply next.
    pub manner: Option<&'static str>,
    /// The programs whose output it reads, through a pipe or a substitution.
    pub fed_by: Vec<String>,
    /// The subshells that it runs in, outermost first. A `cd` ends with its subshell.
    pub subshells: Vec<usize>,
    /// Why `text` could not be split into commands, if it could not.
    pub problem: Option<String>,
}

impl Simple {
    /// `word` as shell code. One with a substitution is quoted, since that has been shown already.
    pub fn spelling(&self, word: &str) -> String {
        let written = self.words.iter().position(|own| own == word).map(|at| &self.spellings[at]);
        written.filter(|written| !has_substitution(written)).cloned().unwrap_or_else(|| quoted(word))
    }
}

pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

fn has_substitution(word: &str) -> bool {
    word.contains("$(") || word.contains('`')
}

/// Whether the parser, which recurses and backtracks, could take its stack or hours.
fn nests_deeply(tokens: &[Token]) -> bool {
    let count = |words: &[&str]| tokens.iter().filter(|token| words.contains(&token.to_str())).count();
    // In a `case`, `)` also ends patterns.
    let (has_case, mut depth, mut deepest) = (count(&["case"]) > 0, 0usize, 0);
    for token in tokens {
        match token.to_str() {
            "(" | "case" | "[[" => depth += 1,
            ")" if !has_case => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest > DEEPEST || count(&["{", "if", "while", "until", "for", "coproc", "function", "!"]) > 16
}

fn is_huge_descriptor(pair: &[Token]) -> bool {
    let (number, next) = (pair[0].to_str(), pair[1].to_str());
    let is_joined = pair[0].location().end.index == pair[1].location().start.index;
    is_joined
        && next.starts_with(['<', '>'])
        && number.bytes().all(|byte| byte.is_ascii_digit())
        && number.parse::<i32>().is_err()
}

/// The parser panics on one that overflows: a file descriptor, or the N of `~N`.
const HUGE_NUMBER: &str = "a number in it is too large";
const TOO_DEEP: &str = "it is too long or nests too deeply";

fn unread(text: &str, problem: String) -> Simple {
    Simple { text: text.to_owned(), problem: Some(problem), ..Simple::default() }
}

pub fn commands(script: &str) -> Vec<Simple> {
    parse(script).unwrap_or_else(|problem| vec![unread(script, problem)])
}

fn parse(script: &str) -> Result<Vec<Simple>, String> {
    let too_deep = || Err(TOO_DEEP.to_owned());
    if script.len() > LONGEST_SCRIPT || script.matches('$').count() > 200 {
        return too_deep();
    }
    // Some of them make the tokenizer allocate without end.
    if script.replace("\\\n", "").contains("<<") {
        return Err("it may have a here-document".into());
    }
    let parse = || {
        let options = ParserOptions::default();
        let tokens = brush_parser::uncached_tokenize_str(script, &options.tokenizer_options())
            .map_err(|error| error.to_string())?;
        if nests_deeply(&tokens) {
            return too_deep();
        }
        if tokens.windows(2).any(is_huge_descriptor) {
            return Err(HUGE_NUMBER.into());
        }
        let program = brush_parser::parse_tokens(&tokens, &options).map_err(|error| error.to_string())?;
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

    fn in_subshell(&mut self, add: impl FnOnce(&mut Self)) {
        let first = self.0.len();
        add(self);
        self.0[first..].iter_mut().for_each(|simple| simple.subshells.insert(0, first));
    }

    fn programs_since(&self, first: usize) -> Vec<String> {
        self.0[first..].iter().rev().take(16).flat_map(|earlier| earlier.words.iter().take(2).cloned()).collect()
    }

    fn pipeline(&mut self, pipeline: &ast::Pipeline, manner: Manner) {
        let first = self.0.len();
        for (position, command) in pipeline.seq.iter().enumerate() {
            let manner = if position > 0 { Some("on the output of the step before") } else { manner };
            match command {
                ast::Command::Simple(simple) if pipeline.seq.len() > 1 => {
                    self.in_subshell(|this| this.simple(simple, manner, first))
                }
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
            Compound::Subshell(subshell) => self.in_subshell(|this| this.list(&subshell.list, manner)),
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
        let is_quoted = word.strip_prefix('\'').is_some_and(|rest| rest.find('\'') == Some(rest.len().wrapping_sub(1)));
        if is_quoted || !has_substitution(word) {
            return;
        }
        if word.split('~').skip(1).any(|rest| rest.bytes().skip(1).take_while(u8::is_ascii_digit).count() > 17) {
            return self.0.push(unread(word, HUGE_NUMBER.into()));
        }
        let is_simple = word.matches(['(', '{', '[']).count() <= DEEPEST;
        let Some(mut pieces) = is_simple.then(|| word::parse(word, &ParserOptions::default()).ok()).flatten() else {
            return self.0.push(unread(word, TOO_DEEP.into()));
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
                    let inner = commands(&script).into_iter();
                    self.in_subshell(|this| {
                        this.0.extend(
                            inner.map(|simple| Simple { manner: Some("to supply text to a later step"), ..simple }),
                        )
                    });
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
                        _ => {
                            simple.words.push(unquoted);
                            simple.spellings.push(word.value.clone());
                        }
                    }
                }
                Item::ProcessSubstitution(_, subshell) => self.list(&subshell.list, manner),
                Item::IoRedirect(_) => {}
            }
        }
        self.0.push(Simple { text: written.join(" "), fed_by: self.programs_since(pipeline_start), ..simple });
    }
}
