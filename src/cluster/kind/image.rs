//! The name of an image.

use std::fmt;

use lazy_regex::regex_is_match;

/// In full, as containerd lists it: Podman will not guess a registry, nor take a tag beside a digest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Image(String);

impl Image {
    pub fn new(given: &str) -> Self {
        let registry = match given.split_once('/') {
            Some(("docker.io", path)) if !path.contains('/') => return Self::new(path),
            Some((host, _)) if host.contains(['.', ':']) || host == "localhost" => "",
            Some(_) => "docker.io/",
            None => "docker.io/library/",
        };
        let (repository, tag, digest) = parts(given);
        Self(match digest {
            Some(digest) => format!("{registry}{repository}@{digest}"),
            None => format!("{registry}{repository}:{}", tag.unwrap_or("latest")),
        })
    }

    /// For a name from a file, which must not reach an engine as an option.
    pub fn checked(given: &str) -> Option<Self> {
        regex_is_match!(r"^[A-Za-z0-9][A-Za-z0-9._:/@-]*$", given).then(|| Self::new(given))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// No registry has it.
    pub(super) fn is_local(&self) -> bool {
        self.0.starts_with("localhost/")
    }

    pub(super) fn is_kinds_own(&self) -> bool {
        parts(&self.0).0 == "docker.io/kindest/node"
    }

    /// The name under which it is saved. An archive keeps tags and loses digests, so a digest becomes a tag.
    pub(super) fn in_archive(&self) -> Self {
        match parts(&self.0).2 {
            Some(digest) => Self(format!("localhost/k8s-practice/pinned:{}", digest.replace(':', "-"))),
            None => self.clone(),
        }
    }
}

impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

crate::support::language::shown_as_text!(Image);

/// The repository, the tag and the digest.
fn parts(image: &str) -> (&str, Option<&str>, Option<&str>) {
    let (name, digest) = image.split_once('@').map_or((image, None), |(name, digest)| (name, Some(digest)));
    match name.rsplit_once(':') {
        Some((repository, tag)) if !tag.contains('/') => (repository, Some(tag), digest),
        _ => (name, None, digest),
    }
}

#[cfg(test)]
mod tests {
    use super::Image;

    #[test]
    fn an_image_is_named_as_both_engines_and_containerd_understand() {
        for (given, full) in [
            ("kindest/node:v1.34.3@sha256:08", "docker.io/kindest/node@sha256:08"),
            ("node:v1", "docker.io/library/node:v1"),
            ("docker.io/node", "docker.io/library/node:latest"),
            ("localhost/k8s-practice/node:v1", "localhost/k8s-practice/node:v1"),
            ("mirror:5000/node", "mirror:5000/node:latest"),
            ("mirror:5000/node@sha256:08", "mirror:5000/node@sha256:08"),
        ] {
            assert_eq!(Image::checked(given), Some(Image(full.to_owned())));
            assert_eq!(Image::new(full).as_str(), full);
        }
        for given in ["", "--x.y/z", "${image}", "a b"] {
            assert_eq!(Image::checked(given), None);
        }
    }
}
