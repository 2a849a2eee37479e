//! Chooses the language from the environment, by the rules of GNU gettext.

use super::Lang;

impl Lang {
    /// The first supported language that the environment asks for, or else English.
    #[must_use]
    pub fn from_environment() -> Self {
        let get_variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let has_system_locale = cfg!(any(windows, target_os = "macos"));
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(get_variable)
            .or_else(|| sys_locale::get_locale().filter(|_| has_system_locale));
        match locale.as_deref() {
            // The C locale disables translation, whatever LANGUAGE says.
            None | Some("C" | "POSIX") => Self::En,
            Some(locale) => {
                let priority_list = get_variable("LANGUAGE").unwrap_or(locale.into());
                priority_list.split(':').find_map(Self::from_locale).unwrap_or_default()
            }
        }
    }

    /// The language of a `locale` such as `zh_CN.UTF-8` or `zh-Hans`, if it is supported.
    fn from_locale(locale: &str) -> Option<Self> {
        match locale.split(['_', '-', '.', '@']).next()? {
            "en" | "C" | "POSIX" => Some(Self::En),
            "zh" => Some(Self::Zh),
            _ => None,
        }
    }
}
