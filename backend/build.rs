fn main() {
    // `sqlx::migrate!` embeds this folder, and can't tell cargo to watch for new files in it.
    println!("cargo::rerun-if-changed=../migrations");
}
