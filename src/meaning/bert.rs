//! The BERT encoder.
//!
//! Activations have a row per feature and a column per token, the texts of a batch side by side.
//! The weights are then the left operand, which the kernel reads in place from the mapped file.

use super::{
    damaged,
    weights::{Tensor, Weights},
};
use crate::error::Result;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::Matrix;
use rten_vecmath::{Gelu, Softmax};
use serde::Deserialize;
use std::ops::Range;

#[derive(Deserialize)]
pub struct Config {
    pub hidden_size: usize,
    pub max_position_embeddings: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    layer_norm_eps: f32,
}

/// How the states of a text's tokens become one vector.
#[derive(Clone, Copy)]
pub enum Pooling {
    Mean,
    /// The first token's state.
    Cls,
}

/// What a linear layer does with the values that are in its output already.
#[derive(Clone, Copy)]
enum Output {
    Overwrite,
    AddResidual,
}

/// A linear layer, or the scale and shift of a normalisation.
struct Affine {
    weight: Tensor,
    bias: Tensor,
}

struct Layer {
    query: Affine,
    key: Affine,
    value: Affine,
    attention_output: Affine,
    attention_norm: Affine,
    intermediate: Affine,
    output: Affine,
    output_norm: Affine,
}

pub struct Bert {
    pub config: Config,
    weights: Weights,
    words: Tensor,
    positions: Tensor,
    token_types: Tensor,
    embedding_norm: Affine,
    layers: Vec<Layer>,
}

fn multiply(
    gemm: &GemmExecutor,
    out: &mut [f32],
    a: Matrix,
    b: Matrix,
    options: GemmOptions<f32, f32, f32>,
) -> Result<()> {
    gemm.gemm(out, GemmInputA::Unpacked(a), GemmInputB::Unpacked(b), options).map_err(damaged)
}

/// The columns of each text.
fn column_spans(texts: &[&[u32]]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    for text in texts {
        spans.push(start..start + text.len());
        start += text.len();
    }
    spans
}

fn pool(state: &[f32], tokens: usize, text: Range<usize>, pooling: Pooling) -> Vec<f32> {
    let span = match pooling {
        Pooling::Mean => text,
        Pooling::Cls => text.start..text.start + 1,
    };
    state.chunks(tokens).map(|feature| feature[span.clone()].iter().sum::<f32>() / span.len() as f32).collect()
}

impl Bert {
    pub fn new(config: Config, weights: Weights) -> Result<Self> {
        let (hidden, inner) = (config.hidden_size, config.intermediate_size);
        if !hidden.is_multiple_of(config.num_attention_heads) {
            return Err(damaged("its attention heads do not divide its size"));
        }
        let affine = |name: &str, inputs, outputs| -> Result<Affine> {
            let weight = weights.tensor(&format!("{name}.weight"), inputs)?;
            Ok(Affine { weight, bias: weights.tensor(&format!("{name}.bias"), outputs)? })
        };
        let layer = |index: usize| {
            let part = |name, inputs, outputs| affine(&format!("encoder.layer.{index}.{name}"), inputs, outputs);
            Ok(Layer {
                query: part("attention.self.query", hidden, hidden)?,
                key: part("attention.self.key", hidden, hidden)?,
                value: part("attention.self.value", hidden, hidden)?,
                attention_output: part("attention.output.dense", hidden, hidden)?,
                attention_norm: part("attention.output.LayerNorm", hidden, hidden)?,
                intermediate: part("intermediate.dense", hidden, inner)?,
                output: part("output.dense", inner, hidden)?,
                output_norm: part("output.LayerNorm", hidden, hidden)?,
            })
        };
        let table = |name| weights.tensor(&format!("embeddings.{name}_embeddings.weight"), hidden);
        Ok(Self {
            words: table("word")?,
            positions: table("position")?,
            token_types: table("token_type")?,
            embedding_norm: affine("embeddings.LayerNorm", hidden, hidden)?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Result<_>>()?,
            config,
            weights,
        })
    }

    /// One vector per text.
    pub fn encode(&self, texts: &[&[u32]], pooling: Pooling) -> Result<Vec<Vec<f32>>> {
        let spans = column_spans(texts);
        let gemm = GemmExecutor::new();
        // The kernel takes this many columns at once, and has a slow path for fewer.
        let tokens = spans.last().map_or(0, |span| span.end).next_multiple_of(gemm.im2col_col_count_step());
        let mut state = self.embed(texts, tokens)?;

        let [mut queries, mut keys, mut values] = std::array::from_fn(|_| vec![0.0; state.len()]);
        let mut inner = vec![0.0; self.config.intermediate_size * tokens];
        let linear =
            |layer: &Affine, input: &[f32], output: &mut [f32], mode| self.linear(&gemm, layer, input, output, mode);
        for layer in &self.layers {
            linear(&layer.query, &state, &mut queries, Output::Overwrite)?;
            linear(&layer.key, &state, &mut keys, Output::Overwrite)?;
            linear(&layer.value, &state, &mut values, Output::Overwrite)?;
            for span in &spans {
                self.attend(&gemm, &mut queries, &keys, &values, span.clone())?;
            }
            linear(&layer.attention_output, &queries, &mut state, Output::AddResidual)?;
            self.layer_norm(&layer.attention_norm, &mut state, tokens);
            linear(&layer.intermediate, &state, &mut inner, Output::Overwrite)?;
            Gelu {}.map_mut(&mut inner);
            linear(&layer.output, &inner, &mut state, Output::AddResidual)?;
            self.layer_norm(&layer.output_norm, &mut state, tokens);
        }
        Ok(spans.into_iter().map(|span| pool(&state, tokens, span, pooling)).collect())
    }

    /// The state before the first layer, padded to `tokens` columns.
    fn embed(&self, texts: &[&[u32]], tokens: usize) -> Result<Vec<f32>> {
        let mut state = vec![0.0; self.config.hidden_size * tokens];
        for (column, (position, &id)) in texts.iter().flat_map(|text| text.iter().enumerate()).enumerate() {
            for (table, row) in [(&self.words, id as usize), (&self.positions, position), (&self.token_types, 0)] {
                let row =
                    self.weights.row(table, row).ok_or_else(|| damaged("its tokenizer does not fit its weights"))?;
                state[column..].iter_mut().step_by(tokens).zip(row.iter()).for_each(|(sum, value)| *sum += value);
            }
        }
        self.layer_norm(&self.embedding_norm, &mut state, tokens);
        Ok(state)
    }

    fn linear(
        &self,
        gemm: &GemmExecutor,
        layer: &Affine,
        input: &[f32],
        output: &mut [f32],
        mode: Output,
    ) -> Result<()> {
        let tokens = input.len() / layer.weight.columns;
        let (weight, bias) = (self.weights.all(&layer.weight), self.weights.all(&layer.bias));
        let weight = Matrix::from_data([layer.weight.rows, layer.weight.columns], &*weight);
        // The kernel's own way to add a bias is not vectorised.
        for (feature, &bias) in output.chunks_mut(tokens).zip(bias.iter()) {
            match mode {
                Output::Overwrite => feature.fill(bias),
                Output::AddResidual => feature.iter_mut().for_each(|value| *value += bias),
            }
        }
        let options = GemmOptions { beta: 1.0, ..GemmOptions::default() };
        multiply(gemm, output, weight, Matrix::from_data([layer.weight.columns, tokens], input), options)
    }

    /// Replaces the queries of one text with what they attend to.
    fn attend(
        &self,
        gemm: &GemmExecutor,
        queries: &mut [f32],
        keys: &[f32],
        values: &[f32],
        span: Range<usize>,
    ) -> Result<()> {
        fn part<'a>(head: &'a [f32], size: usize, span: &Range<usize>) -> Matrix<'a> {
            Matrix::from_data([size, head.len() / size], head).slice((.., span.clone()))
        }
        let (size, length) = (self.config.hidden_size / self.config.num_attention_heads, span.len());
        let tokens = keys.len() / self.config.hidden_size;
        let (mut scores, mut mixed) = (vec![0.0; length * length], vec![0.0; size * length]);
        let heads = queries.chunks_mut(size * tokens).zip(keys.chunks(size * tokens).zip(values.chunks(size * tokens)));
        for (queries, (keys, values)) in heads {
            let scaled = GemmOptions { alpha: (size as f32).sqrt().recip(), ..GemmOptions::default() };
            multiply(gemm, &mut scores, part(queries, size, &span).transposed(), part(keys, size, &span), scaled)?;
            for row in scores.chunks_mut(length) {
                Softmax::new_mut(row).dispatch();
            }
            let scores = Matrix::from_data([length, length], &scores[..]);
            multiply(gemm, &mut mixed, part(values, size, &span), scores.transposed(), GemmOptions::default())?;
            for (feature, mixed) in queries.chunks_mut(tokens).zip(mixed.chunks(length)) {
                feature[span.clone()].copy_from_slice(mixed);
            }
        }
        Ok(())
    }

    fn layer_norm(&self, norm: &Affine, state: &mut [f32], tokens: usize) {
        let features = self.config.hidden_size as f32;
        let (mut means, mut scales) = (vec![0.0f32; tokens], vec![0.0f32; tokens]);
        for feature in state.chunks(tokens) {
            for ((sum, squares), value) in means.iter_mut().zip(&mut scales).zip(feature) {
                (*sum, *squares) = (*sum + value, *squares + value * value);
            }
        }
        for (mean, scale) in means.iter_mut().zip(&mut scales) {
            *mean /= features;
            *scale = ((*scale / features - *mean * *mean).max(0.0) + self.config.layer_norm_eps).sqrt().recip();
        }
        let (weights, biases) = (self.weights.all(&norm.weight), self.weights.all(&norm.bias));
        for (feature, (weight, bias)) in state.chunks_mut(tokens).zip(weights.iter().zip(biases.iter())) {
            for (value, (mean, scale)) in feature.iter_mut().zip(means.iter().zip(&scales)) {
                *value = (*value - mean) * scale * weight + bias;
            }
        }
    }
}
