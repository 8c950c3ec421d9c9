//! Amounts of CPU and memory.

use k8s_openapi::api::core::v1::PodSpec;
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;

pub const MEBI: f64 = 1024.0 * 1024.0;

/// In CPUs or bytes, from any spelling that the API server gives: `4`, `3500m`, `64Mi`, `1e3`.
pub fn amount(quantity: &Quantity) -> Option<f64> {
    let number = |unit: &str| quantity.0.strip_suffix(unit);
    let mut binary = (1..).zip(["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]);
    let mut decimal = (-3..).zip(["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]);
    binary.find_map(|(power, unit)| Some(number(unit)?.parse::<f64>().ok()? * 1024_f64.powi(power))).or_else(
        || {
            decimal.find_map(|(power, unit): (i32, _)| {
                // Times 0.001, `700m` would be more than 0.7.
                let (value, scale) = (number(unit)?.parse::<f64>().ok()?, 1000_f64.powi(power.abs()));
                Some(if power < 0 { value / scale } else { value * scale })
            })
        },
    )
}

/// As controllers compare templates: `128Mi` is `134217728`.
pub fn mean_the_same(one: &PodSpec, other: &PodSpec) -> bool {
    let respelt = |spec: &PodSpec| {
        let mut spec = spec.clone();
        let containers = spec.containers.iter_mut().chain(spec.init_containers.iter_mut().flatten());
        let resources = containers.map(|own| &mut own.resources).chain([&mut spec.resources]).flatten();
        let maps = resources.flat_map(|own| [&mut own.limits, &mut own.requests]).flatten();
        let sizes =
            spec.volumes.iter_mut().flatten().filter_map(|own| own.empty_dir.as_mut()?.size_limit.as_mut());
        for quantity in maps.flat_map(|own| own.values_mut()).chain(sizes) {
            quantity.0 = amount(quantity).map_or_else(|| quantity.0.clone(), |own| own.to_string());
        }
        spec
    };
    // Most that differ do so in an image, and need no copy.
    let has_its_images = || one.containers.iter().zip(&other.containers).all(|(a, b)| a.image == b.image);
    one == other || (has_its_images() && respelt(one) == respelt(other))
}

#[cfg(test)]
mod tests {
    use super::{PodSpec, Quantity, amount, mean_the_same};

    #[test]
    fn another_spelling_makes_no_other_template() {
        let spec = |memory: &str| -> PodSpec {
            let container = serde_json::json!({"name": "a", "resources": {"limits": {"memory": memory}}});
            serde_json::from_value(serde_json::json!({"containers": [container]})).unwrap()
        };
        assert!(mean_the_same(&spec("128Mi"), &spec("134217728")));
        assert!(!mean_the_same(&spec("128Mi"), &spec("128M")));
    }

    #[test]
    fn every_unit_is_read() {
        for (text, value) in
            [("4", 4.0), ("3500m", 3.5), ("1k", 1e3), ("1Ki", 1024.0), ("2M", 2e6), ("1e3", 1e3)]
        {
            assert_eq!(amount(&Quantity(text.to_owned())), Some(value), "{text}");
        }
        assert_eq!(amount(&Quantity("much".to_owned())), None);
    }
}
