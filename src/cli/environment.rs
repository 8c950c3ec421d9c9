//! Settings that kubectl accepts and kube does not.

use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::kube::NO_PROXY;

/// kube refuses an empty entry in `NO_PROXY`, which `NO_PROXY=localhost,$NO_PROXY` often leaves. A process cannot
/// safely change its own environment, so it starts again with a mended one.
pub fn mend() {
    let without_gaps = |name: &'static str| {
        let list = std::env::var(name).ok()?;
        let mended = list.split(',').filter(|entry| !entry.trim().is_empty()).collect::<Vec<_>>().join(",");
        (mended != list).then_some((name, mended))
    };
    let mended: Vec<_> = NO_PROXY.into_iter().filter_map(without_gaps).collect();
    let mut words = std::env::args_os();
    if !mended.is_empty()
        && let (Ok(program), Some(name)) = (std::env::current_exe(), words.next())
    {
        // If it fails, kube's own error will name the variable's fault.
        let _ = Command::new(program).arg0(name).args(words).envs(mended).exec();
    }
}
