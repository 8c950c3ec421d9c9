//! The kinds of machine, and what each one gets. Pure, so that every platform's choices are tested on any.

use std::fmt;

use super::language::shown_as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    /// As Rust names it.
    pub os: &'static str,
    pub arch: &'static str,
}

impl Platform {
    pub const CURRENT: Self = Self { os: std::env::consts::OS, arch: std::env::consts::ARCH };

    /// WSL 2 too.
    pub const LINUX_X86_64: Self = Self { os: "linux", arch: "x86_64" };
    pub const LINUX_ARM: Self = Self { os: "linux", arch: "aarch64" };
    pub const MACOS_X86_64: Self = Self { os: "macos", arch: "x86_64" };
    pub const MACOS_ARM: Self = Self { os: "macos", arch: "aarch64" };

    /// Its folder on conda-forge, if packages are pinned for it.
    pub fn conda_folder(self) -> Option<&'static str> {
        (self == Self::LINUX_X86_64).then_some("linux-64")
    }

    /// The control plane comes only from conda-forge.
    pub fn has_embedded_cluster(self) -> bool {
        self.conda_folder().is_some()
    }

    /// The system and the processor as Go names them, if both kind and kubectl are published for them.
    pub fn go_names(self) -> Option<(&'static str, &'static str)> {
        let os = match self {
            Self::LINUX_X86_64 | Self::LINUX_ARM => "linux",
            Self::MACOS_X86_64 | Self::MACOS_ARM => "darwin",
            _ => return None,
        };
        Some((os, self.go_arch()))
    }

    pub fn go_arch(self) -> &'static str {
        match self.arch {
            "x86_64" => "amd64",
            "aarch64" => "arm64",
            other => other,
        }
    }

    pub fn runs_on_gradescope(self) -> bool {
        self == Self::LINUX_X86_64
    }

    /// `_POSIX_VDISABLE`, which turns off a special key of the terminal.
    pub fn disabled_key(self) -> u8 {
        if self.os == "linux" { 0 } else { 0xff }
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let os = match self.os {
            "linux" => "Linux",
            "macos" => "macOS",
            other => other,
        };
        let arch = match self.arch {
            "x86_64" => "x86-64",
            "aarch64" => "Arm",
            other => other,
        };
        write!(f, "{os} ({arch})")
    }
}

shown_as_text!(Platform);

#[cfg(test)]
mod tests {
    use super::Platform;

    #[test]
    fn each_platform_gets_its_own_choices() {
        for (os, arch, name, go, is_pinned, disabled_key) in [
            ("linux", "x86_64", "Linux (x86-64)", Some(("linux", "amd64")), true, 0),
            ("linux", "aarch64", "Linux (Arm)", Some(("linux", "arm64")), false, 0),
            ("macos", "x86_64", "macOS (x86-64)", Some(("darwin", "amd64")), false, 0xff),
            ("macos", "aarch64", "macOS (Arm)", Some(("darwin", "arm64")), false, 0xff),
            ("linux", "riscv64", "Linux (riscv64)", None, false, 0),
            ("freebsd", "x86_64", "freebsd (x86-64)", None, false, 0xff),
        ] {
            let platform = Platform { os, arch };
            assert_eq!(platform.to_string(), name);
            assert_eq!((platform.go_names(), platform.disabled_key()), (go, disabled_key), "{name}");
            assert_eq!([platform.has_embedded_cluster(), platform.runs_on_gradescope()], [is_pinned; 2]);
        }
    }
}
