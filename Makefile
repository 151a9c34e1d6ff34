.PHONY: run dev build dist bench-browser bench-load pictures fuzz test test-rust test-browser test-engines lint wasm-target chromium

TARGET = $(or $(CARGO_TARGET_DIR),target)
ARCHIVE = dist/spider-$(shell $(TARGET)/release/spider --version | cut -d' ' -f2)-$(shell rustc --print host-tuple).tar.gz

run: wasm-target
	cargo run --release --locked --package spider -- serve

# Style sheets are read from disk, so a change to one needs only a reload.
dev: wasm-target
	@command -v watchexec >/dev/null || { echo "This needs watchexec: cargo install --locked watchexec-cli"; exit 1; }
	watchexec --restart --exts rs,ftl,js,sql,toml,svg -- cargo run --package spider --features dev -- serve

build: wasm-target
	cargo build --release --locked --package spider

# On Linux the binary is static, so that it runs on an older system than the one that built it.
dist: wasm-target
	cargo rustc --release --locked --package spider --bin spider -- $(if $(filter Linux,$(shell uname)),-C target-feature=+crt-static)
	mkdir -p dist
	tar -czf $(ARCHIVE) README.md CHANGELOG.md docs -C $(TARGET)/release spider
	@echo $(ARCHIVE)

# BASELINE=/path/to/older/spider measures that binary too, in the same run.
bench-browser: build end2end/node_modules chromium
	SPIDER_BASELINE=$(abspath $(BASELINE)) SPIDER_BINARY=$(abspath $(TARGET))/release/spider npm --prefix end2end run bench

bench-load: build
	cargo run --release --locked --package spider --example load

pictures: build end2end/node_modules chromium
	SPIDER_BINARY=$(abspath $(TARGET))/release/spider npm --prefix end2end run pictures

fuzz:
	@command -v cargo-fuzz >/dev/null || cargo install --locked cargo-fuzz
	mkdir -p engine/fuzz/corpus
	cd engine && cargo fuzz run --sanitizer none reading fuzz/corpus fuzz/seeds tests/cases -- -max_total_time=600 -max_len=2000

test: test-rust test-browser test-engines

test-rust: wasm-target
	cargo test --workspace --locked -- $(RUST_TEST_FLAGS)

test-browser: wasm-target end2end/node_modules chromium
	cargo build --workspace --locked
	npm --prefix end2end test

test-engines: wasm-target end2end/node_modules chromium
	cargo build --workspace --locked
	npm --prefix end2end run engines

lint: wasm-target end2end/node_modules
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo clippy --package frontend --package worker --target wasm32-unknown-unknown --locked -- -D warnings
	npm --prefix end2end run lint

wasm-target:
	@test -d "$$(rustc --print target-libdir --target wasm32-unknown-unknown)" || rustup target add wasm32-unknown-unknown

chromium: end2end/node_modules
	@end2end/install-chromium

end2end/node_modules: end2end/package-lock.json
	npm --prefix end2end ci
	@touch $@
