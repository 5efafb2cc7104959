//! Text to token ids.
//!
//! Loading a multilingual Unigram vocabulary into the library takes a second and 250 MB. So the vocabulary is kept as
//! a table that needs no parsing, and each text gets a tokenizer of just the pieces that occur in it.

use super::damaged;
use crate::error::{IoContext, Result};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};
use tokenizers::{EncodeOptions, pipeline::normalize_all};

/// How a Unigram vocabulary spells the start of a word.
const WORD_START: &str = "▁";

/// A text and its score, which the file has as a pair.
type Piece = (String, f32);
type Rest = serde_json::Map<String, serde_json::Value>;

/// A `tokenizer.json` with a Unigram model. The rest is the library's to read.
#[derive(Clone, Serialize, Deserialize)]
struct Definition {
    model: Unigram,
    normalizer: Option<serde_json::Value>,
    #[serde(flatten)]
    rest: Rest,
}

#[derive(Clone, Serialize, Deserialize)]
struct Unigram {
    vocab: Vec<Piece>,
    unk_id: usize,
    #[serde(flatten)]
    rest: Rest,
}

struct Vocabulary {
    /// Without the normalizer, which is slow to load and is applied beforehand.
    definition: Definition,
    /// Each piece's packed `Entry`.
    table: fst::Map<Vec<u8>>,
}

pub struct Tokenizer {
    /// Lacks most pieces if there is a `vocabulary`.
    base: tokenizers::Tokenizer,
    vocabulary: Option<Vocabulary>,
}

/// The tokens that open and close a text: BERT's `[CLS]` and `[SEP]`.
#[derive(Clone, Copy)]
pub struct SpecialTokens {
    pub cls: u32,
    pub sep: u32,
}

/// What the table holds for a piece.
struct Entry {
    id: u32,
    score: f32,
}

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.id) << 32 | u64::from(self.score.to_bits())
    }

    fn unpack(bits: u64) -> Self {
        Self { id: (bits >> 32) as u32, score: f32::from_bits(bits as u32) }
    }
}

#[derive(PartialEq)]
enum Framing {
    WithSpecialTokens,
    Bare,
}

fn ids(tokenizer: &tokenizers::Tokenizer, text: &str, framing: Framing) -> Result<Vec<u32>> {
    let options = EncodeOptions::default()
        .with_add_special_tokens(framing == Framing::WithSpecialTokens)
        .without_padding()
        .without_truncation();
    let encoded = tokenizer.encode(text, &options).wait().map_err(damaged)?;
    Ok(encoded.iter().flat_map(|encoding| encoding.ids()).copied().collect())
}

impl Unigram {
    fn table(&self) -> Result<fst::Map<Vec<u8>>> {
        let entries = self.vocab.iter().zip(0..).map(|((text, score), id)| (text, Entry { id, score: *score }.pack()));
        fst::Map::from_iter(entries.collect::<BTreeMap<_, _>>()).map_err(damaged)
    }

    /// The unknown piece keeps its place, and is scored by the rarest. Byte pieces stand in for unknown text.
    fn keep_essential_pieces(&mut self) {
        let byte_pieces = self.vocab.iter().filter(|(text, _)| text.starts_with("<0x"));
        let rarest = self.vocab.iter().min_by(|(_, a), (_, b)| a.total_cmp(b));
        let mut needed: Vec<_> = byte_pieces.chain(rarest).cloned().collect();
        self.vocab.truncate(self.unk_id + 1);
        needed.retain(|piece| !self.vocab.contains(piece));
        self.vocab.append(&mut needed);
    }
}

impl Tokenizer {
    /// A model's `tokenizer.json` in the form that `load` reads: JSON and, for Unigram, a NUL and the table.
    pub fn convert(path: &Path) -> Result<Vec<u8>> {
        let json = tokenizers::canonicalize_file(path).map_err(damaged)?;
        let Ok(mut definition) = serde_json::from_str::<Definition>(&json) else { return Ok(json.into_bytes()) };
        let table = definition.model.table()?;
        definition.model.keep_essential_pieces();
        Ok([&serde_json::to_vec(&definition).map_err(damaged)?, &b"\0"[..], table.as_fst().as_bytes()].concat())
    }

    pub fn load(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path).cannot("read", path)?;
        let mut parts = bytes.splitn(2, |&byte| byte == 0);
        let json = str::from_utf8(parts.next().unwrap_or_default()).map_err(damaged)?;
        let vocabulary = |table: &[u8]| -> Result<_> {
            let definition = Definition { normalizer: None, ..serde_json::from_str(json).map_err(damaged)? };
            Ok(Vocabulary { definition, table: fst::Map::new(table.to_vec()).map_err(damaged)? })
        };
        let base = tokenizers::from_json(json).map_err(damaged)?;
        Ok(Self { base, vocabulary: parts.next().map(vocabulary).transpose()? })
    }

    pub fn special_tokens(&self) -> Result<SpecialTokens> {
        match ids(&self.base, "", Framing::WithSpecialTokens)?[..] {
            [cls, sep] => Ok(SpecialTokens { cls, sep }),
            _ => Err(damaged("its tokenizer does not frame a text")),
        }
    }

    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        let Some(vocabulary) = &self.vocabulary else { return ids(&self.base, text, Framing::Bare) };
        let text = normalize_all(self.base.get_normalizers(), text).map_err(damaged)?;
        let tokenizer = vocabulary.tokenizer_for(&text)?;
        let full_id = |id| Some(Entry::unpack(vocabulary.table.get(tokenizer.id_to_token(id)?)?).id);
        let unknown = vocabulary.definition.model.unk_id as u32;
        Ok(ids(&tokenizer, &text, Framing::Bare)?.into_iter().map(|id| full_id(id).unwrap_or(unknown)).collect())
    }
}

impl Vocabulary {
    fn tokenizer_for(&self, text: &str) -> Result<tokenizers::Tokenizer> {
        let text = text.replace(char::is_whitespace, WORD_START);
        let mut found = BTreeMap::new();
        for (at, _) in text.char_indices() {
            // A word may also start where no blank precedes it, as after a special token.
            for prefix in ["", WORD_START] {
                self.pieces_beginning(prefix.bytes().chain(text[at..].bytes()), &mut found);
            }
        }
        let mut definition = self.definition.clone();
        found.retain(|text, _| definition.model.vocab.iter().all(|(known, _)| known != text));
        definition.model.vocab.extend(found);
        tokenizers::from_json(&serde_json::to_string(&definition).map_err(damaged)?).map_err(damaged)
    }

    /// Adds the pieces that `text` begins with, and their scores.
    fn pieces_beginning(&self, text: impl Iterator<Item = u8>, found: &mut BTreeMap<String, f32>) {
        let table = self.table.as_fst();
        let (mut node, mut value, mut piece) = (table.root(), fst::raw::Output::zero(), Vec::new());
        for byte in text {
            let Some(step) = node.find_input(byte).map(|index| node.transition(index)) else { return };
            (node, value) = (table.node(step.addr), value.cat(step.out));
            piece.push(byte);
            if node.is_final() {
                let score = Entry::unpack(value.cat(node.final_output()).value()).score;
                found.insert(String::from_utf8_lossy(&piece).into_owned(), score);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use serde_json::json;

    proptest! {
        #![proptest_config(proptest::test_runner::Config { cases: 100, ..crate::seeded() })]
        #[test]
        fn the_table_gives_the_ids_of_the_whole_vocabulary(
            pieces in prop::collection::hash_map("▁?[ab好]{0,3}", 1..40u8, 1..30),
            text in "([abB好😀 \n▁]|<s>){0,20}",
        ) {
            let mut pieces: Vec<_> = pieces.into_iter().filter(|piece| !piece.0.is_empty()).collect();
            pieces.sort();
            let special = [("<s>".into(), 0), ("<unk>".into(), 0)];
            let vocab: Vec<_> = special.into_iter().chain(pieces).map(|(text, cost)| (text, -f32::from(cost))).collect();
            let start = json!({"id": 0, "content": "<s>", "special": true, "normalized": false,
                "single_word": false, "lstrip": false, "rstrip": false});
            let words = json!([{"type": "WhitespaceSplit"}, {"type": "Metaspace", "replacement": "▁", "add_prefix_space": true}]);
            let definition = json!({"version": "1.0", "added_tokens": [start], "normalizer": {"type": "Lowercase"},
                "pre_tokenizer": {"type": "Sequence", "pretokenizers": words},
                "model": {"type": "Unigram", "unk_id": 1, "vocab": vocab}});
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, definition.to_string()).unwrap();
            let expected = ids(&tokenizers::from_file(&file).unwrap(), &text, Framing::Bare).unwrap();
            std::fs::write(&file, Tokenizer::convert(file.path()).unwrap()).unwrap();
            let tokenizer = Tokenizer::load(file.path()).unwrap();
            prop_assert!(tokenizer.vocabulary.is_some());
            prop_assert_eq!(tokenizer.encode(&text).unwrap(), expected);
        }
    }
}
