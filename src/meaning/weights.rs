//! A safetensors file, mapped so that only the pages in use are read, and processes share them.

use super::damaged;
use crate::error::{IoContext, Result};
use memmap2::Mmap;
use safetensors::{Dtype, SafeTensors, tensor::Metadata};
use std::{borrow::Cow, fs::File, ops::Range, path::Path};

/// The file begins with its header's length.
const LENGTH_PREFIX: usize = size_of::<u64>();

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
        let (header_length, metadata) = SafeTensors::read_metadata(&map).map_err(damaged)?;
        Ok(Self { map, data_start: LENGTH_PREFIX + header_length, metadata })
    }

    /// The tensor `name`, which must have this many `columns`. A vector is one row.
    pub fn tensor(&self, name: &str, columns: usize) -> Result<Tensor> {
        let info = self.metadata.info(name).or_else(|| self.metadata.info(&format!("bert.{name}")));
        let info = info.filter(|info| info.dtype == Dtype::F32 && columns > 0 && info.shape.last() == Some(&columns));
        let info = info.ok_or_else(|| damaged(format!("it has no 32-bit tensor {name} with {columns} columns")))?;
        let (start, end) = info.data_offsets;
        let bytes = self.data_start + start..self.data_start + end;
        Ok(Tensor { rows: bytes.len() / size_of::<f32>() / columns, columns, bytes })
    }

    pub fn all(&self, tensor: &Tensor) -> Cow<'_, [f32]> {
        self.floats(tensor.bytes.clone())
    }

    /// Nothing if the tensor has no such row.
    pub fn row(&self, tensor: &Tensor, row: usize) -> Option<Cow<'_, [f32]>> {
        let row_bytes = tensor.columns * size_of::<f32>();
        let start = tensor.bytes.start + row * row_bytes;
        (row < tensor.rows).then(|| self.floats(start..start + row_bytes))
    }

    fn floats(&self, range: Range<usize>) -> Cow<'_, [f32]> {
        let bytes = &self.map[range];
        // Older files do not align their data.
        bytemuck::try_cast_slice(bytes).map_or_else(|_| bytemuck::pod_collect_to_vec(bytes).into(), Cow::Borrowed)
    }
}
