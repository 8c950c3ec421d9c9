//! Reads a list page by page, decoding each page while the server makes the next.

use std::fmt::Debug;

use futures_util::AsyncBufReadExt;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ListMeta;
use kube::Resource;
use kube::api::ListParams;
use serde::de::DeserializeOwned;

use super::api::{Refused, persistently, unavailable};
use super::page::{Gather, append, metadata};
use super::{Api, failure};
use crate::support::error::{Error, Result};
use crate::support::language::{Phrase, phrase};

/// A page is held whole, and a pod takes about 11 kB of one.
const PAGE_SIZE: u32 = 125;
/// How often a list begins again because the server has forgotten its earlier pages.
const NEW_BEGINNINGS: usize = 2;

pub trait Listable: Resource + Clone + DeserializeOwned + Debug {}

impl<K: Resource + Clone + DeserializeOwned + Debug> Listable for K {}

impl Api {
    pub async fn list<K: Listable>(objects: kube::Api<K>) -> Result<Vec<K>> {
        Ok(Self::list_as(objects, ListParams::default()).await?.0)
    }

    /// Also gives the version from which a watch goes on.
    pub async fn list_as<K: Resource, C: Gather>(
        objects: kube::Api<K>,
        filter: ListParams,
    ) -> Result<(C, String)> {
        Self::list_if_served(objects, filter, false).await
    }

    /// With `may_be_gone`, a resource that is not served has no objects.
    pub(super) async fn list_if_served<K: Resource, C: Gather>(
        objects: kube::Api<K>,
        filter: ListParams,
        may_be_gone: bool,
    ) -> Result<(C, String)> {
        let path = objects.resource_url().to_owned();
        let action = phrase!("request-list", resource = path.rsplit('/').next().unwrap_or_default());
        Pages { client: objects.into_client(), path, action, filter, may_be_gone }.read().await
    }
}

#[derive(Clone)]
struct Pages {
    client: kube::Client,
    path: String,
    action: Phrase,
    filter: ListParams,
    may_be_gone: bool,
}

impl Pages {
    async fn read<C: Gather>(&self) -> Result<(C, String)> {
        let unreadable = |error: serde_json::Error| unavailable(&self.action, error.to_string());
        let (mut all, mut beginnings) = (C::default(), 0..NEW_BEGINNINGS);
        let mut fetched = self.fetch(None).await?;
        loop {
            let page = match fetched {
                Ok(page) => page,
                // The token that comes with this refusal would join pages of different moments.
                Err(refused) if refused.code == http::StatusCode::GONE && beginnings.next().is_some() => {
                    all = C::default();
                    fetched = self.fetch(None).await?;
                    continue;
                }
                Err(refused) if self.may_be_gone && refused.code == http::StatusCode::NOT_FOUND => {
                    return Ok((C::default(), String::new()));
                }
                Err(refused) => return Err(failure(&self.action, &refused)),
            };
            let ListMeta { continue_, resource_version, remaining_item_count, .. } =
                metadata(&page).map_err(unreadable)?;
            let Some(token) = continue_.filter(|token| !token.is_empty()) else {
                append(&mut all, &page).map_err(unreadable)?;
                return Ok((all, resource_version.unwrap_or_default()));
            };
            let later =
                remaining_item_count.and_then(|count| usize::try_from(count).ok()).unwrap_or_default();
            all.make_room(later.saturating_add(PAGE_SIZE as usize));
            let pages = self.clone();
            let next = tokio::spawn(async move { pages.fetch(Some(token)).await });
            // Lets the request go out before the decoding takes this thread.
            tokio::task::yield_now().await;
            append(&mut all, &page).map_err(unreadable)?;
            drop(page);
            fetched = next.await.map_err(|_| Error::Interrupted)??;
        }
    }

    async fn fetch(&self, continue_token: Option<String>) -> Result<std::result::Result<Vec<u8>, Refused>> {
        let params = ListParams { continue_token, limit: Some(PAGE_SIZE), ..self.filter.clone() };
        let read = || async {
            let request = kube::core::Request::new(&self.path).list(&params);
            let mut body = self.client.request_stream(request.map_err(kube::Error::BuildRequest)?).await?;
            let mut page = Vec::new();
            // `read_to_end` would touch twice the memory.
            loop {
                let chunk = body.fill_buf().await.map_err(|cut| kube::Error::Service(cut.into()))?;
                let length = chunk.len();
                if length == 0 {
                    return Ok(page);
                }
                page.extend_from_slice(chunk);
                body.consume_unpin(length);
            }
        };
        Api::attempt(&self.action, persistently(read)).await
    }
}
