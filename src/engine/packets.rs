//! Confirms a `connects` check with requests between the task's own pods, where policies are enforced.

use futures_util::future::{join_all, try_join_all};

use super::requests::{TRAFFIC_LIMIT, request, until_answered};
use crate::check::connects::{Packets, Sample};
use crate::check::service::traffic::Reply;
use crate::kube::Api;
use crate::support::time::Deadline;

/// The requests that the policies deny are the canary: if every one is answered, nothing enforces them.
pub async fn send<'a>(api: &Api, samples: &'a [Sample<'a>]) -> Packets<'a> {
    let (allowed, denied): (Vec<&Sample>, Vec<&Sample>) = samples.iter().partition(|own| own.is_allowed);
    if denied.is_empty() {
        return Packets::NotSent;
    }
    // A plugin learns of a policy a moment after it is stored, and a busy machine may lose one reply.
    let mut deadline = Deadline::after(TRAFFIC_LIMIT);
    loop {
        let Ok(leaks) = answered(api, &denied).await else { return Packets::NotSent };
        let Some(&leak) = leaks.first() else { break };
        if leaks.len() == denied.len() {
            return Packets::NotEnforced;
        } else if !deadline.pause().await {
            return Packets::Disagree(leak);
        }
    }
    let replies =
        join_all(allowed.iter().map(|own| until_answered(api, own.client, &own.target, &own.plan))).await;
    for (sample, reply) in allowed.into_iter().zip(replies) {
        match reply {
            Ok(Reply::Body(_)) => {}
            Ok(Reply::None(_)) => return Packets::Disagree(sample),
            Err(_) => return Packets::NotSent,
        }
    }
    Packets::Agree(samples.len())
}

/// Each is tried once. An error means that a request did not leave its pod.
async fn answered<'a>(api: &Api, samples: &[&'a Sample<'a>]) -> Result<Vec<&'a Sample<'a>>, String> {
    let replies =
        try_join_all(samples.iter().map(|own| request(api, own.client, &own.target, &own.plan))).await?;
    let tried = samples.iter().zip(replies);
    Ok(tried.filter(|(_, reply)| matches!(reply, Reply::Body(_))).map(|(sample, _)| *sample).collect())
}
