//! What a page posts: its fields, any files, and the action of the button that was pressed.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::str::FromStr;

use anyhow::Context;
use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use itertools::Itertools;
use tripleplay::prose::quote;

/// The largest file that the sheet reader takes, and room for the fields beside it.
pub const MAX_BYTES: usize = tripleplay::sheet::MAX_BYTES + (2 << 20);

#[derive(Default)]
pub struct Form {
    fields: Vec<(String, String)>,
    files: Vec<(String, File)>,
}

pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

/// What the pressed button asks for, such as `swap 3 7`.
pub struct Action {
    verb: String,
    numbers: Vec<usize>,
}

impl Action {
    pub fn parts(&self) -> (&str, &[usize]) {
        (&self.verb, &self.numbers)
    }
}

impl Form {
    /// A field's text; empty if it was not sent.
    pub fn get(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default()
    }

    /// Every value of a field that may be sent several times.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |field| field.0 == name).map(|field| &*field.1)
    }

    /// The names and values of the fields whose names start with `prefix`.
    pub fn starting(&self, prefix: &str) -> impl Iterator<Item = &(String, String)> {
        self.fields.iter().filter(move |field| field.0.starts_with(prefix))
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).trim().is_empty()
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name).trim().parse().ok()
    }

    /// A whole number that a person typed in the box called `label`, if they typed anything.
    pub fn number<T: FromStr>(&self, name: &str, label: &str) -> anyhow::Result<Option<T>> {
        let fault = || format!("{label} is {}; write a whole number", quote(self.get(name)));
        self.has(name).then(|| self.parse(name).with_context(fault)).transpose()
    }

    /// The numbers in a field, between spaces.
    pub fn numbers(&self, name: &str) -> Vec<usize> {
        self.get(name).split(' ').flat_map(str::parse).collect()
    }

    pub fn remove(&mut self, name: &str) {
        self.fields.retain(|field| field.0 != name);
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.set_all(name, [value]);
    }

    pub fn set_all(&mut self, name: &str, values: impl IntoIterator<Item: ToString>) {
        self.remove(name);
        self.fields.extend(values.into_iter().map(|value| (name.to_owned(), value.to_string())));
    }

    /// The files that were just chosen for a field. They are sent only once.
    pub fn files(&self, name: &str) -> impl Iterator<Item = &File> {
        self.files.iter().filter(move |file| file.0 == name).map(|file| &file.1)
    }

    /// Stands for all that is entered in the fields whose names start with one of `prefixes`.
    pub fn digest(&self, prefixes: &[&str]) -> String {
        let fields = prefixes.iter().flat_map(|prefix| self.starting(prefix));
        let fields = fields.filter(|field| !field.1.is_empty()).sorted().collect_vec();
        BuildHasherDefault::<DefaultHasher>::new().hash_one(fields).to_string()
    }

    pub fn action(&self) -> Action {
        let verb = self.get("do").split(' ').next().unwrap_or_default().to_owned();
        Action { verb, numbers: self.numbers("do") }
    }

    async fn read(mut parts: Multipart) -> Result<Self, MultipartError> {
        let mut form = Self::default();
        while let Some(part) = parts.next_field().await? {
            let name = part.name().unwrap_or_default().to_owned();
            match part.file_name().map(str::to_owned) {
                None => form.fields.push((name, part.text().await?.replace("\r\n", "\n"))),
                // A file input with nothing chosen.
                Some(file) if file.is_empty() => {}
                Some(file) => {
                    form.files.push((name, File { name: file, bytes: part.bytes().await? }))
                }
            }
        }
        Ok(form)
    }
}

impl<S: Send + Sync> FromRequest<S> for Form {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        let parts =
            Multipart::from_request(request, state).await.map_err(IntoResponse::into_response)?;
        Self::read(parts).await.map_err(|error| match error.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                (status, format!("That is over the limit of {} MB.", MAX_BYTES >> 20))
                    .into_response()
            }
            _ => error.into_response(),
        })
    }
}
