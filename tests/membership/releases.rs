//! Releases that the product does not offer, and between which the rules change.

use k8s_practice::internal::{Package, Pin, pins};

pub const CONTROL_PLANE_1_32: Package = Package {
    title: "Kubernetes 1.32.3",
    programs: pins::CONTROL_PLANE_PROGRAMS,
    pin: Some(Pin {
        file: "kubernetes-server-1.32.3-h6d84b8b_0.conda",
        sha256: "2eef4c59ad4505b7b42c3e5aff72bb62fffa1d1c58f8ed8c90a339ff5f58cf6d",
        size: 65_924_878,
        unpacked: &[
            "749baf83322afb16ad7d57026ff1bce42c641885cc4dc3e914fb3f7441f96f9f",
            "8c16d7bcea4680582fcd9ba81cf8c6274f72b54e87727ded2ff226dca70ca889",
            "c169777707a2f3167a31b4f64622345b0842361c7a28524bf181e28471709706",
        ],
    }),
    release: None,
};

pub const CONTROL_PLANE_1_33: Package = Package {
    title: "Kubernetes 1.33.4",
    programs: pins::CONTROL_PLANE_PROGRAMS,
    pin: Some(Pin {
        file: "kubernetes-server-1.33.4-hc050d84_0.conda",
        sha256: "a961963d4f91b4763933e3ca79fe67572a9a3a3826b1dfea4e159d0aca2f4cb9",
        size: 73_267_196,
        unpacked: &[
            "ff0a429383d27848e73f3dface3fe32c1dfa84c97145ce33e0b68d76778f466a",
            "0e1a2f53cd0f5e893813aec2242a548e6b330f8e564e69bdbe63e2a565ea59f9",
            "1faee3c08e8ca135a2042461f3204e0b5d2df7d7280f2c1dd96b1150d2b99608",
        ],
    }),
    release: None,
};

/// Once this has run, every other test works offline.
#[tokio::test]
async fn every_pinned_package_downloads_and_is_the_release_that_it_claims() {
    let pinned = pins::ALL.into_iter().filter(|package| package.pin.is_some());
    for package in pinned.chain([CONTROL_PLANE_1_32, CONTROL_PLANE_1_33]) {
        let folder = crate::programs::download(package).await;
        for program in package.programs {
            let arguments: &[&str] = match *program {
                "kubectl" => &["version", "--client"],
                "helm" => &["version"],
                _ => &["--version"],
            };
            let output = std::process::Command::new(folder.join(program))
                .args(arguments)
                .env_clear()
                .output()
                .unwrap();
            let (printed, release) =
                (String::from_utf8_lossy(&output.stdout), package.title.rsplit(' ').next().unwrap());
            assert!(printed.contains(release), "{program} of {} printed {printed}", package.title);
        }
    }
}
