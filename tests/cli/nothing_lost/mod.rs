//! Only what the product made is removed, and no message shows a secret.
