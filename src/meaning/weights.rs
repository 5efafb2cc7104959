//! A safetensors file, mapped so that only the pages in use are read, and processes share them.

use super::damaged;
use crate::error::{IoContext, Result};
use memmap2::Mmap;
use safetensors::{Dtype, SafeTensors, tensor::Metadata};
use std::{borrow::Cow, fs::File, ops::Range, path::Path};

pub struct Weights {
    map: Mmap,
    data_start: usize,
    metadata: Metadata,
}

/// A matrix or a vector, as a place in the file.
pub struct Tensor {
    bytes: Range<usize>,
    pub rows: usize,
    pub columns: usize,
}

impl Weights {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).cannot("read", path)?;
        #[expect(
            unsafe_code,
            reason = "cached model files are replaced, never rewritten, and are checked before each use"
        )]
        let map = unsafe { Mmap::map(&file) }.cannot("read", path)?;
        let (header, metadata) = SafeTensors::read_metadata(&map).map_err(damaged)?;
        Ok(Self { map, data_start: header + 8, metadata })
    }

    /// The tensor `name`, which must have this many `columns`. A vector is one row.
    pub fn tensor(&self, name: &str, columns: usize) -> Result<Tensor> {
        let info = self.metadata.info(name).or_else(|| self.metadata.info(&format!("bert.{name}")));
        let info = info.filter(|info| info.dtype == Dtype::F32 && columns > 0 && info.shape.last() == Some(&columns));
        let info = info.ok_or_else(|| damaged(format!("it has no 32-bit tensor {name} with {columns} columns")))?;
        let bytes = self.data_start + info.data_offsets.0..self.data_start + info.data_offsets.1;
        Ok(Tensor { rows: bytes.len() / 4 / columns, columns, bytes })
    }

    pub fn all(&self, tensor: &Tensor) -> Cow<'_, [f32]> {
        self.floats(tensor.bytes.clone())
    }

    /// Nothing if the tensor has no such row.
    pub fn row(&self, tensor: &Tensor, row: usize) -> Option<Cow<'_, [f32]>> {
        let start = tensor.bytes.start + row * tensor.columns * 4;
        (row < tensor.rows).then(|| self.floats(start..start + tensor.columns * 4))
    }

    fn floats(&self, range: Range<usize>) -> Cow<'_, [f32]> {
        let bytes = &self.map[range];
        // Older files do not align their data.
        bytemuck::try_cast_slice(bytes).map_or_else(|_| bytemuck::pod_collect_to_vec(bytes).into(), Cow::Borrowed)
    }
}
