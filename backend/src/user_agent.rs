//! A label by which a player can tell their devices apart. It holds no text from the header itself.

// Browsers also name the ones they descend from, so the most specific come first.
const BROWSERS: &[(&str, &str)] = &[
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("CriOS/", "Chrome"),
    ("Chrome/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: &[(&str, &str)] = &[
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "ChromeOS"),
    ("Windows", "Windows"),
    ("Macintosh", "macOS"),
    ("Linux", "Linux"),
];

const UNKNOWN: &str = "Unknown browser";
const ON: &str = " on ";

pub(crate) fn label(user_agent: &str) -> String {
    let find = |names: &[(&str, &'static str)]| {
        names.iter().find(|(mark, _)| user_agent.contains(mark)).map(|&(_, name)| name)
    };
    let browser = find(BROWSERS).unwrap_or(UNKNOWN);
    find(SYSTEMS).map_or_else(|| browser.to_owned(), |system| format!("{browser}{ON}{system}"))
}

/// The browser and the system in a label, which is stored in English.
pub(crate) fn parts(label: &str) -> (Option<&str>, Option<&str>) {
    let (browser, system) = label.split_once(ON).map_or((label, None), |(browser, system)| (browser, Some(system)));
    (Some(browser).filter(|&browser| browser != UNKNOWN), system)
}

#[cfg(test)]
mod tests {
    use super::label;

    #[test]
    fn labels_name_the_most_specific_browser_and_system() {
        for (user_agent, expected) in [
            ("Mozilla/5.0 (Windows NT 10.0) Chrome/120.0 Safari/537.36 Edg/120.0", "Edge on Windows"),
            ("Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0 Mobile Safari/537.36", "Chrome on Android"),
            ("Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) Version/17.1 Safari/604.1", "Safari on iPhone"),
            ("<script>", "Unknown browser"),
        ] {
            assert_eq!(label(user_agent), expected);
        }
    }
}
