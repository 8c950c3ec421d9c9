//! Amounts of CPU and memory.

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
