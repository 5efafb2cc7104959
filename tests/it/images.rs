//! `read_file` gives a model only images that its provider accepts.

use crate::support::*;
use image::{DynamicImage, ImageFormat, RgbImage};

pub fn noise(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let (mut pixels, mut bytes) = (vec![0; (width * height * 3) as usize], Vec::new());
    fastrand::Rng::with_seed(1).fill(&mut pixels);
    let picture = DynamicImage::from(RgbImage::from_raw(width, height, pixels).unwrap());
    picture.write_to(std::io::Cursor::new(&mut bytes), format).unwrap();
    bytes
}

/// The image that a model gets for a file, as base 64, and any text beside it.
fn shown(bytes: &[u8]) -> (String, String) {
    let world = World::new();
    world.write("picture", bytes);
    let result = world.serve_files().result("read_file", json!({"path": "picture"}));
    (result["content"][0]["data"].as_str().unwrap_or_default().to_owned(), text_of(&result))
}

fn decoded(base64: &str) -> DynamicImage {
    image::load_from_memory(&data_encoding::BASE64.decode(base64.as_bytes()).unwrap()).unwrap()
}

const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP];

#[test]
fn an_image_that_fits_comes_as_it_is() {
    for bytes in FORMATS.map(|format| noise(40, 30, format)) {
        assert_eq!(shown(&bytes), (data_encoding::BASE64.encode(&bytes), String::new()));
    }
}

#[test]
fn a_side_over_8000_pixels_is_scaled() {
    let (data, text) = shown(&noise(10, 9000, ImageFormat::Png));
    assert_eq!((decoded(&data).width(), decoded(&data).height()), (9, 8000));
    has(text, "10×9000");
}

#[test]
fn an_image_over_5_mib_as_base_64_is_reduced() {
    let bytes = noise(1200, 1200, ImageFormat::Png);
    let (data, _) = shown(&bytes);
    assert!(bytes.len() / 3 * 4 > 5_242_880 && data.len() <= 5_242_880 && decoded(&data).width() > 600);
}

#[test]
fn a_cut_off_or_damaged_image_is_refused() {
    let mut flipped = noise(60, 60, ImageFormat::Png);
    flipped[200] ^= 1;
    let halves = FORMATS.map(|format| noise(60, 60, format)).map(|bytes| bytes[..bytes.len() * 2 / 3].to_vec());
    for bytes in halves.iter().chain([&flipped]) {
        let (data, text) = shown(bytes);
        assert!(data.is_empty() && text.contains("damaged"), "{text}");
    }
}

#[test]
fn a_person_gets_the_bytes_of_any_image() {
    let (world, bytes) = (World::new(), noise(10, 9000, ImageFormat::Png));
    world.write("tall.png", &bytes);
    assert_eq!(world.command(&["files", "read", "tall.png"]).output().unwrap().stdout, bytes);
}
