.PHONY: run build test test-rust test-browser lint wasm-target chromium

run: wasm-target
	cargo run --release --locked --package spider -- serve

build: wasm-target
	cargo build --release --locked --package spider

test: test-rust test-browser

test-rust: wasm-target
	cargo test --workspace --locked

test-browser: wasm-target end2end/node_modules chromium
	cargo build --workspace --locked
	npm --prefix end2end test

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
