//! Sentences for the user, looked up in the Fluent files of `assets/locales`.
//!
//! The library describes what happened as a [`Phrase`]; only a front turns it into words. The
//! command line speaks English, so that scripts see the same text everywhere.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A language tag with its Fluent source.
macro_rules! language {
    ($tag:literal) => {
        Language {
            tag: $tag,
            source: include_str!(concat!("../assets/locales/", $tag, ".ftl")),
            bundle: OnceLock::new(),
        }
    };
}

/// English comes first: it stands in for whatever a translation lacks.
pub static LANGUAGES: [Language; 2] = [language!("en"), language!("de")];
static CURRENT: AtomicUsize = AtomicUsize::new(0);

pub struct Language {
    pub tag: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }

    fn lookup(&self, phrase: &Phrase) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(phrase.id)?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, argument) in &phrase.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Decimal(digits) => {
                    arguments.set(*name, digits.replace('.', &self.say(&phrase!("decimal-point"))));
                }
                Argument::Phrase(inner) => arguments.set(*name, self.say(inner)),
            }
        }
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.lookup(phrase)
            .or_else(|| LANGUAGES[0].lookup(phrase))
            .unwrap_or_else(|| phrase.id.to_owned())
    }
}

/// Chooses the window's language from a locale such as `de-AT` or `de_DE.UTF-8`.
pub fn select(locale: &str) {
    let tag = locale.split(['-', '_', '.']).next().unwrap_or_default();
    let found = LANGUAGES.iter().position(|language| language.tag.eq_ignore_ascii_case(tag));
    CURRENT.store(found.unwrap_or(0), Ordering::Relaxed);
}

/// Those parts that there are and that say something, with a sign between them.
pub fn joined(parts: impl IntoIterator<Item = Option<String>>, between: &str) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// A sentence that is not yet in any language. It displays in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

impl Phrase {
    pub fn plain(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    /// The sentence in the window's language.
    pub fn local(&self) -> String {
        LANGUAGES[CURRENT.load(Ordering::Relaxed)].say(self)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&LANGUAGES[0].say(self))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    Number(i64),
    /// A fraction's digits, whose point becomes the language's own.
    Decimal(String),
    Phrase(Phrase),
}

macro_rules! argument_from {
    ($($source:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

argument_from! {
    String => |text| Self::Text(text);
    &str => |text| Self::Text(text.to_owned());
    &std::path::Path => |path| Self::Text(path.display().to_string());
    f64 => |number| Self::Decimal(number.to_string());
    u8 => |number| Self::Number(number.into());
    u32 => |number| Self::Number(number.into());
    usize => |number| Self::Number(number as i64);
    Phrase => |phrase| Self::Phrase(phrase);
}

/// Builds a [`Phrase`] from its id and `name = value` arguments.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Phrase {
            id: $id,
            arguments: vec![$((stringify!($name), $value.into())),*],
        }
    };
}

/// A phrase in the window's language.
macro_rules! t {
    ($($phrase:tt)*) => {
        $crate::language::phrase!($($phrase)*).local()
    };
}

pub(crate) use {phrase, t};

/// Why a file operation failed, in plain words where the cause is a common one.
pub fn io_cause(error: &std::io::Error) -> Phrase {
    use std::io::ErrorKind;
    match error.kind() {
        ErrorKind::NotFound => phrase!("io-not-found"),
        ErrorKind::PermissionDenied => phrase!("io-denied"),
        ErrorKind::ReadOnlyFilesystem => phrase!("io-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("io-full"),
        _ => phrase!("verbatim", text = error.to_string()),
    }
}
