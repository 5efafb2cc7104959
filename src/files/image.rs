//! Images that a model's provider accepts. One that it rejects stays in the conversation and ends it.

use crate::error::{Error, Result};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, codecs::jpeg::JpegEncoder};
use memchr::memmem;
use std::io::Cursor;

const LONGEST_SIDE: u32 = 8000;
/// 5 MiB as base 64.
const MOST_BYTES: usize = (5 << 20) / 4 * 3;
/// Providers scale to less than this anyway, so an image with too many bytes starts here.
const USEFUL_SIDE: u32 = 3000;
const MOST_DECODED_BYTES: u64 = 320 << 20;
const JPEG_QUALITY: u8 = 85;

pub struct Image {
    format: ImageFormat,
    pub bytes: Vec<u8>,
    /// What was done to make it fit, if anything.
    pub change: Option<String>,
}

pub(super) fn format_of(head: &[u8]) -> Option<ImageFormat> {
    // A text can begin with GIF's letters.
    let is_text = |format: &ImageFormat| *format == ImageFormat::Gif && !head.contains(&0);
    image::guess_format(head).ok().filter(|format| format.reading_enabled() && !is_text(format))
}

/// Where a JPEG's picture data begins, past any thumbnail in its headers.
fn first_scan(jpeg: &[u8]) -> Option<&[u8]> {
    let mut rest = jpeg.get(2..)?;
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return Some(rest),
            [0xff, 0xc0..=0xfe, high, low, ..] => rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?,
            _ => rest.get(1..)?,
        };
    }
}

impl Image {
    pub(super) fn new(format: ImageFormat, bytes: Vec<u8>) -> Self {
        Self { format, bytes, change: None }
    }

    pub fn media_type(&self) -> &'static str {
        self.format.to_mime_type()
    }

    /// Decoders stop after the first frame, or fill in what is missing.
    fn has_its_end(&self) -> bool {
        let bytes = &self.bytes[..];
        match self.format {
            ImageFormat::Jpeg => first_scan(bytes).is_some_and(|scan| memmem::rfind(scan, b"\xff\xd9").is_some()),
            ImageFormat::Png => memmem::rfind(bytes, b"IEND\xae\x42\x60\x82").is_some(),
            ImageFormat::Gif => memmem::rfind(&bytes[bytes.len().saturating_sub(8)..], b"\0;").is_some(),
            _ => {
                matches!(*bytes, [_, _, _, _, a, b, c, d, ..] if u32::from_le_bytes([a, b, c, d]) as usize + 7 <= bytes.len())
            }
        }
    }

    fn decode(&self) -> Result<DynamicImage, ImageError> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_DECODED_BYTES);
        let mut reader = ImageReader::with_format(Cursor::new(&self.bytes), self.format);
        reader.limits(limits.clone());
        let mut decoder = reader.into_decoder()?;
        limits.reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        Ok(picture)
    }

    /// Checks the image, and scales it down if it has too many pixels or bytes.
    pub fn fit_for_model(self, shown: &str) -> Result<Self> {
        let failure = |error: ImageError| match error {
            ImageError::Limits(_) => {
                Error::new(format!("{shown} has too many pixels to decode"), "Make a smaller copy.")
            }
            _ => Error::new(format!("{shown} is a damaged image: {error}"), "Save or download it again."),
        };
        if !self.has_its_end() {
            return Err(Error::new(format!("{shown} is a damaged image: it is cut off"), "Save or download it again."));
        }
        let picture = self.decode().map_err(failure)?;
        let (longest, has_few_bytes) = (picture.width().max(picture.height()), self.bytes.len() <= MOST_BYTES);
        if longest <= LONGEST_SIDE && has_few_bytes {
            return Ok(self);
        }
        // A tall screenshot must stay legible, so it loses no more than it has to.
        let is_strip = longest > 3 * picture.width().min(picture.height());
        let mut side = longest.min(if has_few_bytes || is_strip { LONGEST_SIDE } else { USEFUL_SIDE });
        // JPEG would turn what is transparent black.
        let is_transparent = picture.as_rgba8().is_some_and(|rgba| rgba.pixels().any(|pixel| pixel[3] < u8::MAX));
        let smallest = if is_transparent { ImageFormat::Png } else { ImageFormat::Jpeg };
        let mut format = if has_few_bytes && self.format != ImageFormat::Jpeg { ImageFormat::Png } else { smallest };
        loop {
            let scaled = if side < longest { &picture.thumbnail(side, side) } else { &picture };
            let bytes = encode(scaled, format).map_err(failure)?;
            if bytes.len() <= MOST_BYTES {
                let [from, to] = [&picture, scaled].map(|picture| format!("{}×{}", picture.width(), picture.height()));
                return Ok(Self {
                    format,
                    bytes,
                    change: Some(format!("Reduced to fit: {from} pixels are shown as {to}.")),
                });
            }
            (side, format) = (side * 3 / 4, smallest);
        }
    }
}

fn encode(picture: &DynamicImage, format: ImageFormat) -> Result<Vec<u8>, ImageError> {
    let mut bytes = Vec::new();
    if format == ImageFormat::Png {
        picture.write_to(Cursor::new(&mut bytes), ImageFormat::Png)?;
    } else {
        DynamicImage::from(picture.to_rgb8())
            .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    }
    Ok(bytes)
}
