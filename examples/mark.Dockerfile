# Balok with Python, Java, C and C++, for marking a class. See docs/teaching.md.
FROM rust:1
RUN apt-get update && apt-get install -y --no-install-recommends python3 default-jdk-headless
COPY Cargo.toml Cargo.lock README.md /balok/
COPY crates /balok/crates
RUN cargo install --locked --path /balok/crates/balok
ENTRYPOINT ["balok"]
