//! Reads a list page by page, decoding each page while the server makes the next.

use std::fmt::Debug;

use futures_util::AsyncBufReadExt;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ListMeta;
use kube::Resource;
use kube::api::ListParams;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::api::{Refused, persistently, unavailable};
use super::{Api, failure};
use crate::support::error::{Error, Result};

/// Two pages are held at a time, and a pod takes about 11 kB of one.
const PAGE_SIZE: u32 = 125;
/// How often a list begins again because the server has forgotten its earlier pages.
const NEW_BEGINNINGS: usize = 2;

pub trait Listed: Resource + Clone + DeserializeOwned + Debug + Send + 'static {}

impl<K: Resource + Clone + DeserializeOwned + Debug + Send + 'static> Listed for K {}

/// What a list is read into. It may keep less than it is sent.
pub trait Gather: Default + Send + 'static {
    type Item: DeserializeOwned;

    fn gather(&mut self, item: Self::Item);
}

impl<T: DeserializeOwned + Send + 'static> Gather for Vec<T> {
    type Item = T;

    fn gather(&mut self, item: T) {
        self.push(item);
    }
}

impl Api {
    pub async fn list<K: Listed>(objects: kube::Api<K>) -> Result<Vec<K>> {
        Ok(Self::list_as(objects, ListParams::default()).await?.0)
    }

    /// Also gives the version from which a watch goes on.
    pub async fn list_as<K: Resource, C: Gather>(
        objects: kube::Api<K>,
        filter: ListParams,
    ) -> Result<(C, String)> {
        let path = objects.resource_url().to_owned();
        let action = format!("list {}", path.rsplit('/').next().unwrap_or_default());
        Pages { client: objects.into_client(), path, action, filter }.read().await
    }
}

struct Pages {
    client: kube::Client,
    path: String,
    action: String,
    filter: ListParams,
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
                Err(refused) => return Err(failure(&self.action, &refused)),
            };
            let ListMeta { continue_, resource_version, .. } = metadata(&page).map_err(unreadable)?;
            let Some(token) = continue_.filter(|token| !token.is_empty()) else {
                return Ok((append(all, &page).map_err(unreadable)?, resource_version.unwrap_or_default()));
            };
            let decoding = tokio::task::spawn_blocking(move || append(all, &page));
            fetched = self.fetch(Some(token)).await?;
            all = decoding.await.map_err(|_| Error::Interrupted)?.map_err(unreadable)?;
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

/// Kubernetes' own kinds put it before the items, which then need not be read twice.
fn metadata(page: &[u8]) -> serde_json::Result<ListMeta> {
    #[derive(Deserialize)]
    struct Head {
        metadata: ListMeta,
    }
    const ITEMS: &[u8] = br#","items":"#;
    let before_items = page.windows(ITEMS.len()).position(|text| text == ITEMS).map(|end| &page[..end]);
    let early = before_items.and_then(|head| serde_json::from_slice::<Head>(&[head, b"}"].concat()).ok());
    early.map_or_else(|| serde_json::from_slice(page), Ok).map(|head| head.metadata)
}

fn append<C: Gather>(mut all: C, page: &[u8]) -> serde_json::Result<C> {
    #[derive(Deserialize)]
    struct Page<T> {
        items: Option<Vec<T>>,
    }
    for item in serde_json::from_slice::<Page<C::Item>>(page)?.items.unwrap_or_default() {
        all.gather(item);
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::metadata;

    #[test]
    fn the_token_is_found_on_either_side_of_the_items() {
        for page in [
            r#"{"kind":"PodList","metadata":{"continue":"t"},"items":[{"metadata":{"name":"a"}}]}"#,
            r#"{"apiVersion":"a.io/v1","items":[{"metadata":{},"items":[]}],"metadata":{"continue":"t"}}"#,
            r#"{"items":[{"metadata":{"continue":"not this"},"items":[]}], "metadata": {"continue": "t"}}"#,
        ] {
            assert_eq!(metadata(page.as_bytes()).unwrap().continue_.as_deref(), Some("t"), "{page}");
        }
        assert!(metadata(b"<html>Sign in</html>").is_err());
    }
}
