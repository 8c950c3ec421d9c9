//! Every change to the objects of a kind, in order and with none left out.

use futures_util::stream::{self, LocalBoxStream, StreamExt};
use kube::api::{DynamicObject, ListParams, WatchEvent, WatchParams};
use serde::de::IgnoredAny;
use serde_json::json;

use super::Api;
use crate::snapshot::ObjectChange;
use crate::support::error::Result;
use crate::support::language::phrase;

/// `None` once a watch has ended, after which changes may be missed.
pub type ObjectChanges = LocalBoxStream<'static, Option<ObjectChange>>;

impl Api {
    /// From now on.
    pub async fn follow(objects: kube::Api<DynamicObject>) -> Result<ObjectChanges> {
        let (_, now) = Self::list_as::<_, Vec<IgnoredAny>>(objects.clone(), ListParams::default()).await?;
        let params = WatchParams::default().disable_bookmarks();
        let events = Self::call(&phrase!("request-watch"), objects.watch(&params, &now)).await?;
        let change = |event| match event {
            Ok(WatchEvent::Added(object) | WatchEvent::Modified(object)) => {
                Some(ObjectChange { object: json!(object), is_gone: false })
            }
            Ok(WatchEvent::Deleted(object)) => Some(ObjectChange { object: json!(object), is_gone: true }),
            Ok(WatchEvent::Bookmark(_) | WatchEvent::Error(_)) | Err(_) => None,
        };
        Ok(events.map(change).chain(stream::once(std::future::ready(None))).boxed_local())
    }
}
