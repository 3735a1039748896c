//! The macro's arguments.

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned;
use syn::{Error, LitStr, Result, Token};

const USAGE: &str = "expected a model and a string literal, as in `plan!(power9, \"cycles\")`";

/// `MODEL, "REQUEST"`.
pub struct Input {
    /// The model as it is written. An id such as `power5+` or `k8-b` is several tokens.
    pub model: TokenStream,
    pub id: String,
    pub request: LitStr,
}

impl Input {
    /// Where the model is written, with the hygiene of the macro's own code.
    pub fn model_span(&self) -> Span {
        Span::mixed_site().located_at(self.model.span())
    }
}

impl Parse for Input {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let usage = |error: Error| Error::new(error.span(), USAGE);
        let mut model = TokenStream::new();
        while !input.is_empty() && !input.peek(Token![,]) {
            model.extend([input.parse::<TokenTree>()?]);
        }
        input.parse::<Token![,]>().map_err(usage)?;
        let request = input.parse().map_err(usage)?;
        input.parse::<Option<Token![,]>>()?;
        if model.is_empty() || !input.is_empty() {
            return Err(input.error(USAGE));
        }
        let id = match syn::parse2::<LitStr>(model.clone()) {
            Ok(quoted) => quoted.value(),
            Err(_) => model.to_string().split_whitespace().collect(),
        };
        Ok(Self { model, id, request })
    }
}
