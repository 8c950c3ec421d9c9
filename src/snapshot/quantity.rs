//! Amounts of CPU and memory.

use k8s_openapi::apimachinery::pkg::api::resource::Quantity;

pub const MEBI: f64 = 1024.0 * 1024.0;

/// In CPUs or bytes, from any spelling that the API server gives: `4`, `3500m`, `64Mi`, `1e3`.
pub fn amount(quantity: &Quantity) -> Option<f64> {
    let binary =
        (1..).zip(["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]).map(|(power, unit)| (unit, 1024_f64.powi(power)));
    let decimal = (-3..)
        .zip(["n", "u", "m", "", "k", "M", "G", "T", "P", "E"])
        .map(|(power, unit)| (unit, 1000_f64.powi(power)));
    binary
        .chain(decimal)
        .find_map(|(unit, scale)| Some(quantity.0.strip_suffix(unit)?.parse::<f64>().ok()? * scale))
}

#[cfg(test)]
mod tests {
    use super::{Quantity, amount};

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
