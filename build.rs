//! On Linux, has the linker put the code that a starting server runs side by side. The system maps code in
//! blocks, so scattered it costs every server megabytes. `benches/startup_order.py` writes the list.

fn main() {
    println!("cargo::rerun-if-changed=benches/startup.ld");
    let setting = |name| std::env::var(name).unwrap_or_default();
    // mold and gold cannot read such a script.
    let has_other_linker =
        ["mold", "gold", "wild"].iter().any(|name| setting("CARGO_ENCODED_RUSTFLAGS").contains(name));
    if setting("CARGO_CFG_TARGET_OS") == "linux" && setting("PROFILE") == "release" && !has_other_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/benches/startup.ld", setting("CARGO_MANIFEST_DIR"));
        // Packed relocations save half a megabyte more, but only glibc 2.36 and later can load them.
        let libc = std::process::Command::new("getconf").arg("GNU_LIBC_VERSION").output();
        let minor = libc.ok().and_then(|output| {
            String::from_utf8(output.stdout).ok()?.trim().strip_prefix("glibc 2.")?.parse::<u32>().ok()
        });
        if setting("HOST") == setting("TARGET") && minor.is_some_and(|minor| minor >= 36) {
            println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
        }
    }
}
