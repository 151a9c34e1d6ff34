use std::net::{IpAddr, SocketAddr};

/// Whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed, beside a proxy on this machine's.
#[derive(Clone)]
pub enum Proxies {
    Named(std::sync::Arc<[IpAddr]>),
    /// Every request comes through one.
    Any,
}

impl Proxies {
    pub fn includes(&self, peer: IpAddr) -> bool {
        match (self, peer.to_canonical()) {
            (Self::Named(named), peer) => peer.is_loopback() || named.contains(&peer),
            (Self::Any, _) => true,
        }
    }
}

/// Some proxies add the client's port.
pub(super) fn forwarded_address(entry: &str) -> Option<IpAddr> {
    entry.parse().or_else(|_| entry.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machine_and_named_proxies_are_believed() {
        let proxies = Proxies::Named(["192.0.2.1".parse().unwrap()].into());
        let peers = ["127.0.0.1", "::1", "::ffff:192.0.2.1", "192.0.2.2"];
        assert_eq!(peers.map(|peer| proxies.includes(peer.parse().unwrap())), [true, true, true, false]);
    }
}
