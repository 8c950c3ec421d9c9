//! Only what the product made is removed, and no message shows a secret.

mod asking;
mod cluster;
mod courses;
mod files;
mod homes;
mod secrets;

const WORK: &str = "\
# The office
current-context: work
clusters:
- {name: work, cluster: {server: 'https://127.0.0.1:1'}} # Behind the VPN
users:
- {name: work, user: {token: none}}
contexts:
- {name: work, context: {cluster: work, user: work}}
";
