//! Releases that the product does not offer, and between which the rules change.

use k8s_practice::internal::{Meter, Package, pins};

pub const CONTROL_PLANE_1_32: Package = Package {
    title: "Kubernetes 1.32.3",
    file: "kubernetes-server-1.32.3-h6d84b8b_0.conda",
    sha256: "2eef4c59ad4505b7b42c3e5aff72bb62fffa1d1c58f8ed8c90a339ff5f58cf6d",
    size: 65_924_878,
    programs: pins::CONTROL_PLANE_PROGRAMS,
};

pub const CONTROL_PLANE_1_33: Package = Package {
    title: "Kubernetes 1.33.4",
    file: "kubernetes-server-1.33.4-hc050d84_0.conda",
    sha256: "a961963d4f91b4763933e3ca79fe67572a9a3a3826b1dfea4e159d0aca2f4cb9",
    size: 73_267_196,
    programs: pins::CONTROL_PLANE_PROGRAMS,
};

/// Once this has run, every other test works offline.
#[tokio::test]
async fn every_pinned_package_downloads_and_is_the_release_that_it_claims() {
    for package in pins::ALL.into_iter().chain([CONTROL_PLANE_1_32, CONTROL_PLANE_1_33]) {
        let folder = package.ensure(&Meter::default()).await.unwrap();
        for program in package.programs {
            let arguments: &[&str] =
                if *program == "kubectl" { &["version", "--client"] } else { &["--version"] };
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
